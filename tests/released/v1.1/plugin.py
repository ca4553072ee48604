from wordkiln import plugins


@plugins.output("npm")
def npm(words, folder):
    (folder / "package.json").write_text('{"name": "game"}\n')
