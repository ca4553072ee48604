"""One module a rule. Each has `run(output, **arguments)`, with the arguments of its job file."""
