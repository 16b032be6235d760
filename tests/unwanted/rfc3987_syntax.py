"""jsonschema takes this optional parser if it can, and so adds seconds to every start of Jupyter."""

raise ImportError("left out of the tests")
