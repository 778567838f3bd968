"""Starts a page's kernel, without the debugger and the code completer that only a notebook has any use for."""

from warassist.server.patches.imports import UNUSED_BY_KERNELS, block_imports

if __name__ == "__main__":
    block_imports(UNUSED_BY_KERNELS)

    from ipykernel.kernelapp import IPKernelApp

    IPKernelApp.launch_instance()
