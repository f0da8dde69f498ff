from scenekeeper_rules import create


async def lay_table(server):
    for player, name in zip(server.players, ("Mira", "Osk", "Pell"), strict=True):
        await server.play(player, lambda table, name=name: create(table, name))
    await server.gm.slash(server.channel, "scene start", goal="Reach the bottom of the well")
