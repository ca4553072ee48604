"""The readers that go inside the wheel and the npm package. Neither has a dependency.

Each Python module has a JavaScript twin beside it, which gives the same answers. The solver and
`Language` use the Python ones too.
"""
