//! The synthesiser's samples, as something that Bevy can play.

use std::{num::NonZero, time::Duration};

use bevy::{
    audio::{ChannelCount, SampleRate, Source},
    prelude::*,
};

use super::synth::{self, Effect, Samples};

#[derive(Asset, TypePath)]
pub(crate) enum Sound {
    Effect(Effect, u32),
    Music,
}

pub(crate) struct Stream(Samples);

impl Decodable for Sound {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream(match *self {
            Self::Effect(effect, variation) => synth::effect(effect, variation),
            Self::Music => synth::music(),
        })
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(synth::SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
