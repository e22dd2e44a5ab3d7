//! Sky, hedge and lawn, arranged for any shape of window.

use bevy::prelude::*;

use crate::{
    challenges::Season,
    rules::Ending,
    window::{
        art::Art,
        board::Board,
        playback::Stage,
        session::Challenger,
        state::{Page, Screen, WindowSystems},
        ui::{Area, Depth, Prop, Shape, Viewport},
    },
};

pub(super) fn plugin(app: &mut App) {
    let turned = resource_changed::<Page>.or_eager(resource_changed::<Challenger>);
    let stale = resource_changed::<Viewport>
        .or_eager(state_changed::<Screen>)
        .or_eager(condition_changed(|board: Res<Board>| board.is_shown))
        .or_eager(turned.and_then(in_state(Screen::Tour)));
    app.add_systems(Update, arrange_scenery.in_set(WindowSystems::Draw).run_if(stale));
}

#[derive(Component)]
struct Scenery;

fn arrange_scenery(
    mut commands: Commands,
    old: Query<Entity, With<Scenery>>,
    viewport: Res<Viewport>,
    screen: Res<State<Screen>>,
    page: Res<Page>,
    board: Res<Board>,
    challenger: Res<Challenger>,
    stage: Option<Res<Stage>>,
) {
    for prop in &old {
        commands.entity(prop).despawn();
    }
    let window = viewport.area;
    if *screen == Screen::Album {
        commands.spawn_batch(picnic(window).into_iter().map(|prop: Prop| (prop, Scenery)));
        return;
    }
    let size = if viewport.shape == Shape::Wide { 1.0 } else { 0.7 };
    let is_a_gallery: bool =
        *screen == Screen::Play && !board.is_shown && viewport.shape == Shape::Wide;
    let open_country = *screen != Screen::Play || is_a_gallery;
    let season = (*screen == Screen::Tour).then(|| challenger.season_on(*page));
    let is_dusk: bool = matches!(**screen, Screen::Results | Screen::Picture)
        && stage.is_some_and(|stage: Res<Stage>| stage.ending == Some(Ending::RabbitWon));
    let horizon = match viewport.shape {
        _ if season.is_some() => 170.0 * size * size,
        _ if is_a_gallery => window.height * 0.38,
        Shape::Wide if *screen == Screen::Lobby => window.height * 0.54,
        _ if !open_country => 110.0 * size,
        Shape::Upright => window.height * 0.5,
        _ => window.height * 0.66,
    };

    let mut lawn = window;
    let sky = lawn.cut_top(horizon.round(), 0.0);
    let ground = season.map_or(Art::Lawn, |season| Art::Ground(season as u8));
    let mut props = vec![
        Prop::new(if is_dusk { Art::DuskSky } else { Art::Sky }, sky, Depth::Sky),
        Prop::new(ground, lawn, Depth::Lawn),
    ];
    let mut strip = |art: Art, depth: Depth, tile: Vec2| {
        let tile = (tile * size).round();
        let top = lawn.y + 1.0 - tile.y;
        let tiles =
            (0..).map(|index: u8| Area::new(f32::from(index) * tile.x, top, tile.x, tile.y));
        let tiles = tiles.take_while(|tile| tile.x < window.width);
        props.extend(tiles.map(|tile| Prop::new(art, tile, depth)));
    };
    let hills = match season {
        Some(Season::Autumn) => Art::HillsAutumn,
        Some(Season::Winter) => Art::HillsWinter,
        _ => Art::Hills,
    };
    if season.is_none() {
        strip(Art::Hedge, Depth::Hedge, vec2(800.0, 98.0));
    }
    if open_country {
        strip(hills, Depth::Hills, vec2(1280.0, 200.0) * season.map_or(1.0, |_| 0.6));
    }
    if open_country && season.is_none() && !is_dusk {
        strip(Art::Fence, Depth::Fence, vec2(264.0, 74.0));
        let reach = window.width.max(2.0 * sky.height) * 1.2;
        let rays = Area::standing_on(sky.at(0.5, 1.0), reach, reach / 2.0);
        props.push(Prop::new(Art::SunRays, rays, Depth::Sunlight));
    }
    for (across, down, width) in [
        (0.03, 0.18, 105.0),
        (0.29, 0.2, 90.0),
        (0.53, 0.6, 80.0),
        (0.75, 0.16, 75.0),
        (0.96, 0.3, 100.0),
    ] {
        let cloud = Area::around(sky.at(across, down), width * size, width * size * 0.48);
        props.push(match is_dusk {
            true => Prop::new(Art::Sparkle, cloud.square().inset(8.0, 8.0), Depth::Clouds),
            false => Prop::new(Art::Cloud, cloud, Depth::Clouds),
        });
    }
    props.extend(litter(lawn.inset(0.0, 14.0), season));
    commands.spawn_batch(props.into_iter().map(|prop| (prop, Scenery)));
}

/// A cloth on the lawn, seen from above.
fn picnic(window: Area) -> Vec<Prop> {
    const TILE: f32 = 72.0;
    let mut cloth: Area = window;
    let lawn: Area = cloth.cut_top((window.height * 0.2).round(), 0.0);
    let mut props: Vec<Prop> = vec![Prop::new(Art::Lawn, lawn, Depth::Lawn)];
    props.extend(litter(lawn, None));
    let tiles: Vec2 = (cloth.size() / TILE).ceil();
    let whole: Area = Area::new(cloth.x, cloth.y, tiles.x * TILE, tiles.y * TILE);
    for tile in whole.grid(tiles.x as usize, tiles.y as usize, 0.0) {
        props.push(Prop::new(Art::Gingham, tile, Depth::Soil));
    }
    props
}

fn litter(lawn: Area, season: Option<Season>) -> impl Iterator<Item = Prop> {
    const GRASS: [(Art, Vec2); 5] = [
        (Art::Tuft, vec2(22.0, 14.0)),
        (Art::LawnDaisy, vec2(11.0, 11.0)),
        (Art::Tuft, vec2(16.0, 10.0)),
        (Art::LawnPatch, vec2(100.0, 26.0)),
        (Art::Tuft, vec2(26.0, 17.0)),
    ];
    let sizes = [14.0, 10.0, 18.0, 12.0, 16.0].map(Vec2::splat);
    let kinds = match season {
        Some(Season::Autumn) => sizes.map(|size| (Art::FallenLeaf, size * 1.2)),
        Some(Season::Winter) => sizes.map(|size| (Art::Snowflake, size)),
        _ => GRASS,
    };
    let count = (lawn.width * lawn.height / 6_500.0) as u16;
    (0..count).zip(kinds.into_iter().cycle()).map(move |(index, (art, size))| {
        // Steps by the plastic number's powers, which spread points evenly without forming rows.
        let spot = (vec2(0.754_877_7, 0.569_840_3) * f32::from(index)).fract();
        Prop::new(art, Area::around(lawn.at(spot.x, spot.y), size.x, size.y), Depth::Grass)
    })
}
