//! A lawn with a goat and a villager. Join `localhost` with Minecraft 1.20.1.

use brain_valence::{Listener, Mobs, MobsPlugin};
use valence::prelude::*;

fn main() -> std::io::Result<()> {
    App::new()
        .add_plugins((Listener::bind(Listener::LOCALHOST)?, DefaultPlugins, MobsPlugin))
        .add_systems(Startup, build_lawn)
        .add_systems(Update, (welcome, despawn_disconnected_clients))
        .run();
    Ok(())
}

fn build_lawn(
    mut commands: Commands,
    server: Res<Server>,
    dimensions: Res<DimensionTypeRegistry>,
    biomes: Res<BiomeRegistry>,
) {
    let mut layer = LayerBundle::new(ident!("overworld"), &dimensions, &biomes, &server);
    for (x, z) in (-16..16).flat_map(|x| (-16..16).map(move |z| (x, z))) {
        layer.chunk.chunk_entry(ChunkPos::from_block_pos([x, 63, z].into())).or_default();
        layer.chunk.set_block([x, 63, z], BlockState::GRASS_BLOCK);
    }
    let mut mobs = Mobs::new(1);
    mobs.spawn("goat", [5.5, 64.0, 0.5]).unwrap();
    mobs.spawn("villager", [-5.5, 64.0, 0.5]).unwrap();
    commands.spawn((layer, mobs));
}

type Newcomer<'a> = (&'a mut EntityLayerId, &'a mut VisibleChunkLayer, &'a mut VisibleEntityLayers, &'a mut Position);

fn welcome(mut newcomers: Query<Newcomer, Added<Client>>, lawn: Query<Entity, With<Mobs>>) {
    for (mut layer, mut chunks, mut entities, mut position) in &mut newcomers {
        (layer.0, chunks.0) = (lawn.single(), lawn.single());
        entities.0.insert(lawn.single());
        position.set([0.5, 64.0, 0.5]);
    }
}
