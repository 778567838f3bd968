"""Reading a battle's table in tests."""


def wounds_left(table):
    """Return each unit's wounds left, by its label."""
    labels = table.labels()
    return {labels[unit.id]: table.wounds_left(unit) for unit in table.units}


def ids(table):
    """Return each unit's id, by its label."""
    return {label: id for id, label in table.labels().items()}


def damage_of(table, entry):
    labels = table.labels()
    return {labels[each.unit]: each.wounds for each in entry.damage}


def unused(top, section="Due now"):
    """Return the keys of a section's abilities that have not been used."""
    return [each.key for each in top.abilities if each.section == section and not top.table.use_of(each)]
