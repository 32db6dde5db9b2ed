"""The dev container of a new project, with a bare Debian in place of Docker's."""

import json
import re
import shlex
import shutil
import subprocess

from bare_root import inside, outside, serve, try_watch
from harness import CommandTest


class Container(CommandTest):
    def build_image(self, dockerfile):
        """Gives the variables that the steps set."""
        variables = {}
        shutil.copy("/etc/hosts", outside("/etc"))
        for kind, rest in re.findall(r"^(\w+) (.*)", dockerfile.read_text().replace("\\\n", ""),
                                     re.M):
            if kind == "FROM":
                self.assertEqual(rest, "debian:" + outside("/etc/debian_version").read_text()[:2])
            elif kind == "COPY":
                name, place = rest.split()
                shutil.copy(dockerfile.parent / name, outside(place))
            elif kind == "ENV":
                variables.update([rest.split("=")])
            else:
                self.assertEqual(kind, "RUN")
                subprocess.run(inside(["sh", "-c", rest], "root", "/", **variables), check=True)
        return variables

    def test_a_new_project_opens_ready_to_use(self):
        project = outside("/workspaces/potions")
        self.deckwright("new", project)
        settings = json.loads((project / ".devcontainer/devcontainer.json").read_text())
        variables = self.build_image(project / ".devcontainer" / settings["build"]["dockerfile"])
        user = settings["remoteUser"]
        subprocess.run(inside(["chown", "-R", user, "/workspaces"], "root", "/"), check=True)

        def as_user(command):
            return inside(shlex.split(command), user, "/workspaces/potions", HOME=f"/home/{user}",
                          **variables)
        for command in "check --strict .", "render . -o a.pdf", "share . --bots greedy -o a.html":
            subprocess.run(as_user(f"deckwright {command}"), check=True)
        site = serve(self, as_user(settings["postAttachCommand"]))
        self.assertEqual(site, f"http://127.0.0.1:{settings['forwardPorts'][0]}/")
        try_watch(self, site, project)
