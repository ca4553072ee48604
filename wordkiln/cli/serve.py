"""`wordkiln serve`"""

from pathlib import Path
from typing import Annotated

import typer

from wordkiln.errors import BuildError
from wordkiln.formats.manifest import BUILD_FOLDER, built_names


def command(
    port: Annotated[
        int, typer.Option("--port", "-p", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    host: Annotated[
        str,
        typer.Option("--host", metavar="ADDRESS", help="0.0.0.0 lets in anyone on the network."),
    ] = "127.0.0.1",
    build: Annotated[
        Path, typer.Option("--build", metavar="DIR", help="The folder of built dictionaries.")
    ] = BUILD_FOLDER,
) -> None:
    """Serve the solvers as a web page and a JSON API.

    A rebuild is picked up while the server runs. Ctrl-C stops it.

    \b
    Examples:
      wordkiln serve
      wordkiln serve --port 9000 --build ../my-words/build
    """
    if not built_names(build):
        raise BuildError(
            f"{build} holds no built dictionary; run `wordkiln build`, or name the folder with "
            "--build"
        )
    from wordkiln.web.server import listen

    server, address = listen(build, host, port)
    print(f"Serving {build} at {address}", flush=True)
    server.run()
