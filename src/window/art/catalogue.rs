//! Every sprite, by the name of its file.

use super::source::Source;
use crate::rules::{Face, Item, Outcome, Square};

macro_rules! png {
    ($file:literal) => {
        const {
            let png = include_bytes!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/sprites/",
                $file,
                ".png"
            ));
            Source::of($file, png)
        }
    };
}

/// Single sprites, then families whose members are picked by number.
macro_rules! catalogue {
    ($($single:ident $file:literal,)* ; $($family:ident [$($member:literal)*],)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Art {
            $($single,)*
            $($family(u8),)*
        }

        impl Art {
            pub(super) fn source(self) -> Source {
                match self {
                    $(Self::$single => png!($file),)*
                    $(Self::$family(index) => [$(png!($member)),*][usize::from(index)],)*
                }
            }

            #[cfg(any(test, target_arch = "wasm32"))]
            pub(super) fn all() -> Vec<Self> {
                let mut all = vec![$(Self::$single),*];
                $(all.extend((0..[$($member),*].len() as u8).map(Self::$family));)*
                all
            }
        }
    };
}

catalogue! {
    Sky "sky",
    Lawn "lawn",
    SoilA "soil-a",
    SoilB "soil-b",
    SoilBed "soil-bed",
    LawnTileA "lawn-tile-a",
    LawnTileB "lawn-tile-b",
    Sprout "sprout",
    EdgingRail "edging-rail",
    EdgingPost "edging-post",
    GhostTreeLegal "ghost-tree-legal",
    GhostTreeRefused "ghost-tree-refused",
    GhostFlowerLegal "ghost-flower-legal",
    GhostFlowerRefused "ghost-flower-refused",
    PlaceOutline "place-outline",
    TargetTree "target-tree",
    TargetFlower "target-flower",
    TreeShrug "later/tree-shrug",
    RingMark "ring-mark",
    BadgeTick "badge-tick",
    BadgeCross "badge-cross",
    BadgeHint "badge-hint",
    BadgeLast "badge-last",
    BadgeLittle "badge-little",
    RabbitAsleep "rabbit-asleep",
    RabbitAlert "rabbit-alert",
    RabbitHop "rabbit-hop",
    RabbitMunch "rabbit-munch",
    RabbitGnaw "later/rabbit-gnaw",
    RabbitPuzzled "rabbit-puzzled",
    RabbitShape "later/rabbit-shape",
    RabbitStuffed "later/rabbit-stuffed",
    RabbitSnore "later/rabbit-snore",
    RabbitWithCarrot "later/rabbit-with-carrot",
    Burrow "burrow",
    Nancy "nancy",
    NancyCheer "nancy-cheer",
    NancyPoint "nancy-point",
    NancyShrug "nancy-shrug",
    NancyWarn "later/nancy-warn",
    NancyBalloons "later/nancy-balloons",
    Logo "logo",
    AppIcon "app-icon",
    Hedge "hedge",
    Hills "hills",
    Fence "fence",
    SunRays "sun-rays",
    Cloud "cloud",
    Tuft "tuft",
    LawnDaisy "lawn-daisy",
    LawnPatch "lawn-patch",
    Toadstool "toadstool",
    WateringCan "watering-can",
    Butterfly "butterfly",
    Petal "petal",
    Sparkle "sparkle",
    Crumb "crumb",
    Heart "later/heart",
    DieBody "die-body",
    DieLine "die-line",
    RibbonEnd "ribbon-end",
    Glow "glow",
    BubbleTail "bubble-tail",
    Pointer "pointer",
    Arrow "arrow",
    TrackStone "track-stone",
    DoorTogether "door-together",
    FinishFlag "finish-flag",
    StarWon "star-won",
    StarEmpty "star-empty",
    Bunting "bunting",
    RosetteRabbit "later/rosette-rabbit",
    RosetteFlowers "later/rosette-flowers",
    RosetteTrees "later/rosette-trees",
    RosetteTidy "later/rosette-tidy",
    RosetteRunnerUp "later/rosette-runner-up",
    RosetteDoubles "later/rosette-doubles",
    RosetteHighRoller "later/rosette-high-roller",
    RosetteSafe "later/rosette-safe",
    RosettePatient "later/rosette-patient",
    RosetteEarly "later/rosette-early",
    RosetteComeback "later/rosette-comeback",
    RosetteLucky "later/rosette-lucky",
    RosetteCorners "later/rosette-corners",
    RosetteColourful "later/rosette-colourful",
    RosetteSprout "later/rosette-sprout",
    RosetteGift "later/rosette-gift",
    IconTree "icon-tree",
    IconFlower "icon-flower",
    IconRabbit "icon-rabbit",
    IconHint "icon-hint",
    IconDice "icon-dice",
    IconNoRoom "icon-no-room",
    IconCrown "icon-crown",
    IconClover "icon-clover",
    IconTrowel "icon-trowel",
    IconHand "icon-hand",
    IconLeafFull "icon-leaf-full",
    IconCamera "icon-camera",
    IconReview "icon-review",
    IconSoil1 "icon-soil-1",
    IconSoil4 "icon-soil-4",
    IconUndo "icon-undo",
    IconMenu "icon-menu",
    IconHuman "icon-human",
    IconComputer "icon-computer",
    IconPlus "icon-plus",
    IconMinus "icon-minus",
    IconClose "icon-close",
    IconBack "icon-back",
    IconForward "icon-forward",
    IconFirst "icon-first",
    IconLast "icon-last",
    IconSoundOn "icon-sound-on",
    IconSoundOff "icon-sound-off",
    IconMusic "icon-music",
    IconSave "icon-save",
    IconOpen "icon-open",
    IconHelp "icon-help",
    IconZoomIn "icon-zoom-in",
    IconZoomOut "icon-zoom-out",
    IconFullscreen "icon-fullscreen",
    IconHome "icon-home",
    IconChart "icon-chart",
    IconPencil "icon-pencil",
    IconSpeed "icon-speed",
    IconFilm "icon-film",
    IconTick "icon-tick",
    IconPlayLight "icon-play-light",
    IconRedo "icon-redo",
    IconTrash "icon-trash",
    IconClock "icon-clock",
    IconPause "icon-pause",
    IconSkip "icon-skip",
    IconWide "icon-wide",
    IconList "icon-list",
    IconShare "icon-share",
    IconPond "icon-pond",
    IconFence "icon-fence",
    IconGlobe "icon-globe",
    IconLock "icon-lock",
    IconStreak "icon-streak",
    IconCalendar "later/icon-calendar",
    IconMore "icon-more",
    IconAgain "later/icon-again",
    IconSwapFace "later/icon-swap-face",
    IconGift "later/icon-gift",
    IconGiftLight "later/icon-gift-light",
    IconTeamWin "later/icon-team-win",
    GardenFence "garden-fence",
    DoorTour "door-tour",
    DoorDaily "door-daily",
    DoorAlbum "door-album",
    DoorOnline "door-online",
    IconAway "later/icon-away",
    IconNoSignal "later/icon-no-signal",
    IconRoom "later/icon-room",
    IconEye "later/icon-eye",
    IconKey "later/icon-key",
    HillsAutumn "later/hills-autumn",
    HillsWinter "later/hills-winter",
    Snowman "later/snowman",
    Snowflake "later/snowflake",
    FallenLeaf "later/fallen-leaf",
    DuskSky "later/dusk-sky",
    Moon "later/moon",
    GiftBow "later/gift-bow",
    GiftBox "later/gift-box",
    GiftRibbon "later/gift-ribbon",
    GiftTag "later/gift-tag",
    GiftArrow "later/gift-arrow",
    GardenGate "later/garden-gate",
    HedgeRose "later/hedge-rose",
    HedgeBush "later/hedge-bush",
    Plate "later/plate",
    PlateUsed "later/plate-used",
    PlateRound "later/plate-round",
    PicnicCloth "later/picnic-cloth",
    WayRace "later/way-race",
    WayTeam "later/way-team",
    LittleFence "later/little-fence",
    LittleSeedling "later/little-seedling",
    Tape "later/tape",
    Peg "later/peg",
    PageCurl "later/page-curl",
    PortraitWreath "later/portrait-wreath",
    Gingham "later/gingham",
    BadgeChoosing "later/badge-choosing",
    ReactionBubble "later/reaction-bubble",
    IconWaiting "later/icon-waiting",
    IconAllAtOnce "later/icon-all-at-once",
    Gateway "later/gateway",
    HeldPhone "later/held-phone",
    SteppingStone "later/stepping-stone",
    EmptySpot "later/empty-spot",
    ;
    Reaction ["later/reaction-wave" "later/reaction-heart" "later/reaction-laugh" "later/reaction-wow" "later/reaction-clap"],
    Die ["die-1" "die-2" "die-3" "die-4" "die-5" "die-6"],
    Pips ["pips-1" "pips-2" "pips-3" "pips-4" "pips-5" "pips-6"],
    Flower [
        "flower-daisy" "flower-tulip" "flower-sunflower" "flower-bluebell"
        "later/flower-rose" "later/flower-lavender" "later/flower-marigold" "later/flower-snowdrop"
    ],
    // The flowers in their order, then the trees in theirs.
    PlateFood [
        "later/plate-daisy" "later/plate-tulip" "later/plate-sunflower" "later/plate-bluebell"
        "later/plate-rose" "later/plate-lavender" "later/plate-marigold" "later/plate-snowdrop"
        "later/plate-apple" "later/plate-cherry" "later/plate-maple" "later/plate-fir"
    ],
    RabbitRound [
        "later/rabbit-round-0" "later/rabbit-round-1" "later/rabbit-round-2"
        "later/rabbit-round-3" "later/rabbit-round-4"
    ],
    RabbitAppetite ["later/rabbit-sleepy" "later/rabbit-hungry" "later/rabbit-greedy"],
    // From here to `Cheer`, the number is a creature: the ten in their seats' order, then Nancy.
    Emblem [
        "emblem-poppy" "emblem-leaf" "emblem-acorn" "emblem-drop" "emblem-sun"
        "emblem-butterfly" "emblem-carrot" "emblem-heart" "emblem-toadstool" "emblem-moon"
        "emblem-hat"
    ],
    PortraitCalm [
        "portrait-ladybird-calm" "portrait-frog-calm" "portrait-hedgehog-calm"
        "portrait-duck-calm" "portrait-bee-calm" "portrait-snail-calm"
        "portrait-fox-calm" "portrait-mouse-calm" "portrait-mole-calm"
        "portrait-owl-calm" "portrait-nancy-calm"
    ],
    PortraitDelighted [
        "portrait-ladybird-delighted" "portrait-frog-delighted" "portrait-hedgehog-delighted"
        "portrait-duck-delighted" "portrait-bee-delighted" "portrait-snail-delighted"
        "portrait-fox-delighted" "portrait-mouse-delighted" "portrait-mole-delighted"
        "portrait-owl-delighted" "portrait-nancy-delighted"
    ],
    PortraitDismayed [
        "later/portrait-ladybird-dismayed" "later/portrait-frog-dismayed"
        "later/portrait-hedgehog-dismayed" "later/portrait-duck-dismayed"
        "later/portrait-bee-dismayed" "later/portrait-snail-dismayed"
        "later/portrait-fox-dismayed" "later/portrait-mouse-dismayed"
        "later/portrait-mole-dismayed" "later/portrait-owl-dismayed"
        "later/portrait-nancy-dismayed"
    ],
    HeadCalm [
        "head-ladybird-calm" "head-frog-calm" "head-hedgehog-calm"
        "head-duck-calm" "head-bee-calm" "head-snail-calm"
        "head-fox-calm" "head-mouse-calm" "head-mole-calm"
        "head-owl-calm" "head-nancy-calm"
    ],
    HeadDelighted [
        "head-ladybird-delighted" "head-frog-delighted" "head-hedgehog-delighted"
        "head-duck-delighted" "head-bee-delighted" "head-snail-delighted"
        "head-fox-delighted" "head-mouse-delighted" "head-mole-delighted"
        "head-owl-delighted" "head-nancy-delighted"
    ],
    HeadDismayed [
        "head-ladybird-dismayed" "head-frog-dismayed" "head-hedgehog-dismayed"
        "head-duck-dismayed" "head-bee-dismayed" "head-snail-dismayed"
        "head-fox-dismayed" "head-mouse-dismayed" "head-mole-dismayed"
        "head-owl-dismayed" "head-nancy-dismayed"
    ],
    Figure [
        "later/figure-ladybird" "later/figure-frog" "later/figure-hedgehog" "later/figure-duck"
        "later/figure-bee" "later/figure-snail" "later/figure-fox" "later/figure-mouse"
        "later/figure-mole" "later/figure-owl" "later/figure-nancy"
    ],
    Giving [
        "later/giving-ladybird" "later/giving-frog" "later/giving-hedgehog" "later/giving-duck"
        "later/giving-bee" "later/giving-snail" "later/giving-fox" "later/giving-mouse"
        "later/giving-mole" "later/giving-owl" "later/giving-nancy"
    ],
    Cheer [
        "later/cheer-ladybird" "later/cheer-frog" "later/cheer-hedgehog" "later/cheer-duck"
        "later/cheer-bee" "later/cheer-snail" "later/cheer-fox" "later/cheer-mouse"
        "later/cheer-mole" "later/cheer-owl" "later/cheer-nancy"
    ],
    Tree [
        "tree-apple-0" "later/tree-apple-1" "later/tree-apple-2" "later/tree-apple-3"
        "later/tree-apple-4" "later/tree-apple-5" "later/tree-apple-6" "later/tree-apple-7"
        "later/tree-apple-8" "later/tree-apple-9" "later/tree-apple-10" "later/tree-apple-11"
        "later/tree-apple-12" "later/tree-apple-13" "later/tree-apple-14"
        "tree-cherry-0" "later/tree-cherry-1" "later/tree-cherry-2" "later/tree-cherry-3"
        "later/tree-cherry-4" "later/tree-cherry-5" "later/tree-cherry-6" "later/tree-cherry-7"
        "later/tree-cherry-8" "later/tree-cherry-9" "later/tree-cherry-10" "later/tree-cherry-11"
        "later/tree-cherry-12" "later/tree-cherry-13" "later/tree-cherry-14"
        "later/tree-maple-0" "later/tree-maple-1" "later/tree-maple-2" "later/tree-maple-3"
        "later/tree-maple-4" "later/tree-maple-5" "later/tree-maple-6" "later/tree-maple-7"
        "later/tree-maple-8" "later/tree-maple-9" "later/tree-maple-10" "later/tree-maple-11"
        "later/tree-maple-12" "later/tree-maple-13" "later/tree-maple-14"
        "later/tree-fir-0" "later/tree-fir-1" "later/tree-fir-2" "later/tree-fir-3"
        "later/tree-fir-4" "later/tree-fir-5" "later/tree-fir-6" "later/tree-fir-7"
        "later/tree-fir-8" "later/tree-fir-9" "later/tree-fir-10" "later/tree-fir-11"
        "later/tree-fir-12" "later/tree-fir-13" "later/tree-fir-14"
    ],
    // Five for each quarter of a square, as `ponds.rs` picks them.
    Pond [
        "pond-nw-outer" "pond-nw-across" "pond-nw-down" "pond-nw-inner" "pond-nw-full"
        "pond-ne-outer" "pond-ne-across" "pond-ne-down" "pond-ne-inner" "pond-ne-full"
        "pond-sw-outer" "pond-sw-across" "pond-sw-down" "pond-sw-inner" "pond-sw-full"
        "pond-se-outer" "pond-se-across" "pond-se-down" "pond-se-inner" "pond-se-full"
    ],
    PondLife ["pond-lily" "pond-duck" "pond-reeds"],
    // By season.
    Ground [
        "later/ground-spring" "later/ground-summer" "later/ground-autumn" "later/ground-winter"
    ],
}

impl Art {
    pub(crate) fn die(face: Face) -> Self {
        Self::Die(face.pips() - 1)
    }

    pub(crate) fn pips(face: Face) -> Self {
        Self::Pips(face.pips() - 1)
    }

    pub(crate) fn icon(item: Item) -> Self {
        match item {
            Item::Flower => Self::IconFlower,
            Item::Tree => Self::IconTree,
        }
    }

    pub(crate) fn icons(outcome: Outcome) -> Vec<Self> {
        match outcome {
            Outcome::Rabbit => vec![Self::IconRabbit],
            _ => outcome.items().iter().copied().map(Self::icon).collect(),
        }
    }

    /// The rabbit once it has had `eaten` of the bites that fill it.
    pub(crate) fn rabbit_round(eaten: usize, of: usize) -> Self {
        const STAGES: usize = 5;
        Self::RabbitRound((eaten * STAGES / of.max(1)).min(STAGES - 1) as u8)
    }

    pub(crate) fn soil(square: Square) -> Self {
        if (square.row + square.column).is_multiple_of(2) { Self::SoilA } else { Self::SoilB }
    }

    pub(crate) fn lawn(square: Square) -> Self {
        if Self::soil(square) == Self::SoilA { Self::LawnTileA } else { Self::LawnTileB }
    }
}
