"""Starts a page's kernel, without the debugger and the code completer that only a notebook has any use for."""

import sys

if __name__ == "__main__":
    # Importing a module that is listed as None fails at once, and IPython and ipykernel then do without.
    sys.modules.update(dict.fromkeys(["debugpy", "jedi"]))  # type: ignore[arg-type]
    # Another thread sends the messages. It must get its turn while the rest of the page is still being worked out.
    sys.setswitchinterval(0.0005)

    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance()
