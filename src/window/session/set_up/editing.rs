//! Answering the set-up's controls. An edit goes to the settings, or to the room.

use bevy::prelude::*;

use bevy::{ecs::system::SystemParam, text::EditableText};

use super::{Typing, little};
use crate::{
    album::Album,
    bots::Steps,
    plan::{Edit, PlannedSeat, SeatChange, Whom},
    rules::{AdvantageRequest, Creature, Name, Position, Roster, Seat},
    window::{
        session::{Draft, LaunchOptions, Solving, Typed, Visit},
        state::{Announcer, Dialog, Dialogs, Remembered, Settings, WindowSystems, intent::SetUp},
        ui::{Refocus, Shape, Viewport},
    },
    words::{Cause, Words, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenSeat>()
        .add_systems(Update, answer.before(Typing).in_set(WindowSystems::Decide));
}

/// The gardener whose name, face and player the set-up offers to change.
#[derive(Resource, Default)]
pub(crate) struct ChosenSeat(pub(crate) Whom);

impl ChosenSeat {
    /// At this screen the last seat stands in for one that has been removed. In a room nobody does.
    pub(crate) fn among(&self, draft: &Draft) -> Option<Seat> {
        let last: Option<Seat> =
            Seat::all(draft.seats.len()).last().filter(|_| !draft.is_of_a_room());
        draft.seat_of(self.0).or(last)
    }
}

/// Makes edits to whichever plan is being shown.
#[derive(SystemParam)]
pub(super) struct Editor<'w> {
    options: ResMut<'w, LaunchOptions>,
    settings: Remembered<'w>,
    pub(super) album: Remembered<'w, Album>,
    visit: Option<ResMut<'w, Visit>>,
    words: Res<'w, Words>,
}

impl Editor<'_> {
    pub(super) fn draft(&self) -> Draft {
        Draft::of(&self.options, self.settings.get(), self.visit.as_deref())
    }

    pub(super) fn make(&mut self, edit: Edit) {
        let draft: Draft = self.draft();
        let mut edits: Vec<Edit> = following_nancy(&draft, &edit, &self.words.nancy());
        let is_typed: bool = matches!(edit, Edit::Change(SeatChange { name: Some(_), .. }));
        edits.insert(0, edit);
        if let Some(visit) = &mut self.visit {
            if let Edit::Add { name: Some(typed), bot: None, .. } = &edits[0]
                && let Ok(name) = typed.parse::<Name>()
                && self.album.get().is_little(&name)
            {
                visit.little_arrivals.push(name);
            }
            for edit in edits {
                visit.edit(edit);
            }
            return;
        }
        match &edits[0] {
            Edit::Change(change) => self.keep_little_with_its_person(&draft, change),
            // A seat may be left alone only in a team, which so far may be just a link's.
            Edit::Remove(_) if draft.seats.len() == Roster::FEWEST => {
                edits.insert(0, Edit::Settings(draft.settings.clone()))
            }
            _ => {}
        }
        if matches!(edits[0], Edit::Settings(_)) {
            self.options.forget_settings();
        }
        let apply = |settings: &mut Settings| {
            for edit in &edits {
                settings.usual.edit(edit);
            }
        };
        if is_typed { self.settings.enter(apply) } else { self.settings.change(apply) }
    }

    /// A switch that was turned on before a name was typed is meant for the one who is named.
    fn keep_little_with_its_person(&mut self, draft: &Draft, change: &SeatChange) {
        let Some(seat) = draft.seat_of(change.whom) else { return };
        let name: &Name = &draft.seats[seat.index()].entrant.name;
        if let Some(is_little) = change.little {
            little::remember(&mut self.album, name, is_little);
        } else if let Some(Ok(named)) = change.name.as_deref().map(str::parse::<Name>)
            && draft.advantage(seat).little
            && little::is_nobody(name, self.album.get())
        {
            little::remember(&mut self.album, &named, true);
            self.settings.change(|Settings { usual, .. }: &mut Settings| {
                usual.change_advantage(name, |it: &mut AdvantageRequest| it.little = false);
                usual.change_advantage(&named, |it: &mut AdvantageRequest| it.little = true);
            });
        }
    }
}

/// The renamings by which her name comes and goes with her face. A name that somebody typed is never changed.
fn following_nancy(before: &Draft, edit: &Edit, nancy: &Name) -> Vec<Edit> {
    let Ok(after) = before.edited(edit) else { return Vec::new() };
    let is_nancy = |it: &PlannedSeat| it.entrant.face == Some(Creature::Nancy);
    let mut renamings: Vec<Edit> = Vec::new();
    for ((seat, was), now) in
        before.seats().zip(&after.seats).filter(|((_, was), now)| was.who == now.who)
    {
        let rename = |name: &Name| {
            Edit::Change(SeatChange {
                name: Some(name.to_string()),
                ..SeatChange::of(before.control_of(seat))
            })
        };
        match (is_nancy(was), is_nancy(now)) {
            (false, true) if Name::ready_made().contains(&now.entrant.name) => {
                renamings.push(rename(nancy))
            }
            (true, false) if now.entrant.name == *nancy => {
                renamings.insert(0, rename(&Roster::spare_name(seat.index(), &before.names())))
            }
            _ => {}
        }
    }
    renamings
}

fn answer(
    mut commands: Commands,
    mut intents: MessageReader<SetUp>,
    field: Query<&EditableText>,
    viewport: Res<Viewport>,
    solving: Res<Solving>,
    mut editor: Editor,
    mut chosen: ResMut<ChosenSeat>,
    mut dialogs: ResMut<Dialogs>,
    mut announcer: Announcer,
) {
    for &intent in intents.read() {
        let draft: Draft = editor.draft();
        match draft.edit_for(intent, |bare: &Position| solving.steps(bare).map(Steps::most)) {
            Ok(Some(edit)) => editor.make(edit),
            Ok(None) => {}
            Err(fault) => dialogs.tell(say!(
                editor.words,
                "set-up-no-pond",
                cause = fault.clause(&editor.words)
            )),
        }
        match intent {
            SetUp::Size(_) | SetUp::Resize(_) => {
                announcer.say(|words| {
                    say!(words, "ui-said-size", side = editor.draft().settings.size.side())
                });
            }
            SetUp::AddSeat if !draft.is_of_a_room() => {
                chosen.0 = Seat::all(draft.seats.len() + 1).last().unwrap_or_default().into();
                // The button is about to go, and the focus would fall on Play.
                if draft.seats.len() + 1 == Roster::MOST {
                    commands.write_message(Refocus::On(SetUp::Choose(chosen.0).into()));
                }
            }
            SetUp::Face(..) => dialogs.close_where(|open: Dialog| open == Dialog::Faces),
            SetUp::RemoveSeat(_) => {
                dialogs.close_all();
                commands.write_message(Refocus::On(SetUp::AddSeat.into()));
            }
            SetUp::Choose(whom) => {
                let Some(seat) = draft.seat_of(whom) else { continue };
                chosen.0 = whom;
                let name: &str = draft.seats[seat.index()].entrant.name.as_str();
                announcer.say(|words| say!(words, "ui-said-seat", name = name));
                let has_no_editor: bool = viewport.shape != Shape::Wide || draft.is_of_a_room();
                if has_no_editor && dialogs.top() != Some(Dialog::Twists) {
                    dialogs.open(Dialog::Seat);
                }
            }
            SetUp::Rename(whom) => {
                if let Some(seat) = draft.seat_of(whom) {
                    dialogs.open(Dialog::Rename(draft.whom(seat)));
                }
            }
            SetUp::AcceptName => {
                if let (Some(dialog), Ok(field)) = (dialogs.top(), field.single()) {
                    commands.write_message(Typed(dialog, field.value().to_string()));
                }
            }
            _ => {}
        }
    }
}
