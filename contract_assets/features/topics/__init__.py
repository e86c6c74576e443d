"""Topics that people teach by example: learning them, ranking the archive and proposing them on documents."""
