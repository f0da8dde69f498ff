from scenekeeper_rules.core.moves.characters import create


async def lay_table(stage):
    for player, name in zip(stage.players, ("Mira", "Osk", "Pell"), strict=True):
        await stage.play(player, lambda table, name=name: create(table, name))
    await stage.gm.slash(stage.channel, "scene start", goal="Reach the bottom of the well")
