//! Keeps Bevy UI nodes in step with each layer's sheet. A piece that did not change keeps its
//! node, and with it its hover, press and focus.

use bevy::{ecs::system::SystemParam, input_focus::tab_navigation::TabGroup, prelude::*};

use super::{
    Kind, Sheet, Viewport,
    piece::Piece,
    spawn::{Parent, Spawner},
};
use crate::window::state::WindowSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_layers)
        .add_systems(Update, sync_nodes.in_set(WindowSystems::Spawn));
}

#[derive(Component)]
pub(crate) struct ScreenLayer;

/// Empty while no dialog is open.
#[derive(Component)]
pub(crate) struct DialogLayer;

/// The layer that takes input.
#[derive(SystemParam)]
pub(crate) struct TopLayer<'w, 's> {
    screen: Single<'w, 's, &'static Sheet, With<ScreenLayer>>,
    dialog: Single<'w, 's, &'static Sheet, With<DialogLayer>>,
}

impl TopLayer<'_, '_> {
    pub(crate) fn is_dialog(&self) -> bool {
        !self.dialog.0.is_empty()
    }

    pub(crate) fn sheet(&self) -> &Sheet {
        if self.is_dialog() { &self.dialog } else { &self.screen }
    }
}

fn spawn_layers(mut commands: Commands) {
    let layer = |depth: i32| (Sheet::default(), Node::default(), GlobalZIndex(depth));
    commands.spawn((ScreenLayer, layer(0), TabGroup::new(0)));
    commands.spawn((DialogLayer, layer(1), TabGroup::modal()));
}

/// Which nodes may stay as they are.
#[derive(Clone, Copy, PartialEq)]
enum Keep {
    Unchanged,
    /// New fonts have come.
    AllButText,
    /// At another density the same piece needs another texture.
    None,
}

fn sync_nodes(
    layers: Query<(Entity, Ref<Sheet>)>,
    viewport: Res<Viewport>,
    mut nodes: Nodes,
    mut answers: Local<usize>,
) {
    let latest = nodes.spawner.letters.answers;
    let keep = match std::mem::replace(&mut *answers, latest) {
        _ if viewport.is_changed() => Keep::None,
        known if known != latest => Keep::AllButText,
        _ => Keep::Unchanged,
    };
    for (layer, sheet) in &layers {
        if sheet.is_changed() || keep != Keep::Unchanged {
            nodes.sync(Parent::layer(layer), &sheet, keep);
        }
    }
}

#[derive(SystemParam)]
struct Nodes<'w, 's> {
    spawner: Spawner<'w, 's>,
    drawn: Query<'w, 's, &'static Piece>,
    children: Query<'w, 's, &'static Children>,
}

impl Nodes<'_, '_> {
    /// Makes the children of `parent` show `sheet`.
    fn sync(&mut self, parent: Parent, sheet: &Sheet, keep: Keep) {
        let reuse = keep != Keep::None;
        let is_stale = |piece: &Piece| keep == Keep::AllButText && has_text(piece);
        let old: Vec<Entity> =
            self.children.relationship_sources::<Children>(parent.node).collect();
        let mut spare = if reuse { old.clone() } else { Vec::new() };
        let unchanged: Vec<Option<Entity>> = sheet
            .0
            .iter()
            .map(|piece| self.claim(&mut spare, |drawn| drawn == piece && !is_stale(piece)))
            .collect();
        let mut nodes: Vec<Entity> = Vec::with_capacity(sheet.0.len());
        for (piece, unchanged) in sheet.0.iter().zip(unchanged) {
            nodes.push(if let Some(node) = unchanged {
                node
            } else if let Some(node) = self.claim(&mut spare, |drawn| can_become(drawn, piece)) {
                self.update(node, piece, parent, keep);
                node
            } else {
                self.spawner.spawn(piece, parent)
            });
        }
        for &node in if reuse { &spare } else { &old } {
            self.spawner.commands.entity(node).despawn();
        }
        if nodes != old {
            self.spawner.commands.entity(parent.node).replace_children(&nodes);
        }
    }

    fn claim(&self, spare: &mut Vec<Entity>, fits: impl Fn(&Piece) -> bool) -> Option<Entity> {
        let fits = |&node: &Entity| self.drawn.get(node).is_ok_and(&fits);
        Some(spare.remove(spare.iter().position(fits)?))
    }

    fn update(&mut self, node: Entity, piece: &Piece, parent: Parent, keep: Keep) {
        self.spawner.restyle(node, piece, parent);
        if let Kind::Button(_, face) = &piece.kind {
            let holder = self.children.get(node).expect("a button with a face holds it")[0];
            self.sync(Parent::face(holder, piece), face, keep);
        }
    }
}

fn has_text(piece: &Piece) -> bool {
    match &piece.kind {
        Kind::Button(_, face) => face.0.iter().any(has_text),
        kind => matches!(kind, Kind::Text(..)),
    }
}

/// Whether both have the same components and children. To change those costs a frame far less than
/// to spawn them.
fn can_become(drawn: &Piece, piece: &Piece) -> bool {
    let is_alike = match (&drawn.kind, &piece.kind) {
        (Kind::Button(old, old_face), Kind::Button(new, new_face)) => {
            (old.intent, old.enabled, drawn.area) == (new.intent, new.enabled, piece.area)
                && !old_face.0.is_empty()
                && !new_face.0.is_empty()
        }
        (Kind::Plate(old), Kind::Plate(new)) => old.lip.is_none() && new.lip.is_none(),
        (Kind::Text(..), Kind::Text(..))
        | (Kind::Picture(..) | Kind::Garden(_), Kind::Picture(..) | Kind::Garden(_)) => true,
        _ => false,
    };
    is_alike && drawn.motion == piece.motion
}
