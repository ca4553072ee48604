"""HTTP: `client` asks dictionary services, `transfer` downloads files, and both use `retries`."""
