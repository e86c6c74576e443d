"""Reads a contract once into statements: who must, may or must not do what, how much, by when, unless what.

    reading = read(text, terms.parties)
    for statement in reading.saying("leave"):
        who, mode, is_passive = statement.deed(statement.find("leave")[0])

| Module | Holds |
|---|---|
| `document` | `read`, and the `Reading` that it returns |
| `statement` | One statement, and what can be asked of it |
| `deeds` | The grammar that tells who acts, and whether they must or may |
| `cutting` | Sentences, with the headings and list openers that govern them |
| `lexicon` | Concepts, such as `price` or `leave`. Their words are in `analysis/data/concepts/` |
| `sides`, `subjects` | The parties by name and role, and where the text mentions them |
| `figures` | Percentages and lengths of time |
"""
