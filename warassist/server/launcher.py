"""Starts a page's kernel, without the debugger and the code completer that only a notebook has any use for."""

import sys

from warassist.server.patches.imports import UNUSED_BY_KERNELS, block_imports

if __name__ == "__main__":
    block_imports(UNUSED_BY_KERNELS)
    # Another thread sends the messages. It must get its turn while the rest of the page is still being worked out.
    sys.setswitchinterval(0.0005)

    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance()
