//! The set-up's controls, as commands to a room.

use crate::{
    net::CommandKind,
    plan::{GameSettings, SeatChange},
    rules::{BadPlot, Creature, Level, Plot, Seat},
    window::{
        session::{Draft, Solving, resized},
        state::intent::SetUp,
    },
};

/// `None` for what changes only this screen.
pub(crate) fn wish_for(
    intent: SetUp,
    draft: &Draft,
    solving: &Solving,
) -> Result<Option<CommandKind>, BadPlot> {
    let garden = |plot: Plot| CommandKind::Set(GameSettings::new(&plot, draft.real_dice));
    let (size, of) = (draft.plot.size(), |seat: Seat| SeatChange { seat, ..SeatChange::default() });
    Ok(Some(match intent {
        SetUp::Size(size) => garden(size.into()),
        SetUp::Resize(by) => garden(resized(size, by).unwrap_or(size).into()),
        SetUp::Dig(square) => garden(draft.plot.toggled(square)?),
        SetUp::RealDice => CommandKind::Set(GameSettings::new(&draft.plot, !draft.real_dice)),
        SetUp::AddSeat => {
            CommandKind::AddBot { level: Level::Medium, name: None, face: free_face(draft, None) }
        }
        SetUp::RemoveSeat(seat) => CommandKind::Remove { seat },
        SetUp::Player(seat, level) => CommandKind::Edit(SeatChange { level, ..of(seat) }),
        SetUp::Face(seat, face) => CommandKind::Edit(SeatChange { face: Some(face), ..of(seat) }),
        SetUp::Fence(seat) => {
            CommandKind::Edit(SeatChange { fence: Some(!draft.advantage(seat).fence), ..of(seat) })
        }
        SetUp::HeadStart(seat, by) => CommandKind::Edit(SeatChange {
            head_start: Some(draft.head_start_moved(seat, by, solving)),
            ..of(seat)
        }),
        SetUp::Choose(_) | SetUp::Rename(_) | SetUp::AcceptName => return Ok(None),
    }))
}

/// It is always named, so that nobody's changes when a seat before it goes.
pub(crate) fn free_face(draft: &Draft, wanted: Option<Creature>) -> Option<Creature> {
    wanted.into_iter().chain(Creature::ALL).find(|&face| draft.wearer(face).is_none())
}
