name: Check
