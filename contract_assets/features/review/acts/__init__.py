"""Recording a reviewer's decisions on a document, its drafts and its terms."""
