# The lists are explained in en/names.yaml.
ignored: [и]
optional: [гражданин, гражданка]
generic: [фонд, компания, нпф]
vehicles: [параллельн*, фидер*]
