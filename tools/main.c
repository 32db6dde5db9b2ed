#include "tools/command.h"

int main(void) {
    return EXIT_WRONG_CALL;
}
