### Every sentence that a player reads or hears. docs/architecture.md says how to add one.
