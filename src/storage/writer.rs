//! Where writes are done, so that no frame waits for a disk.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use bevy::prelude::Resource;

#[derive(Resource, Clone, Copy, Debug, Default)]
pub(crate) enum Writing {
    #[default]
    Here,
    OnAnotherThread,
}

type Job = Box<dyn FnOnce() + Send>;

/// Does jobs in the order given. Dropping it waits for them all.
pub(crate) struct Writer(Option<(Sender<Job>, JoinHandle<()>)>);

impl Writer {
    pub(crate) fn new(writing: Writing) -> Self {
        Self(matches!(writing, Writing::OnAnotherThread).then(|| {
            let (jobs, queue): (Sender<Job>, Receiver<Job>) = mpsc::channel();
            let work = move || {
                for job in queue {
                    job();
                }
            };
            (jobs, thread::spawn(work))
        }))
    }

    pub(crate) fn run(&self, job: impl FnOnce() + Send + 'static) {
        match &self.0 {
            Some((jobs, _)) => jobs.send(Box::new(job)).expect("its thread ends only with it"),
            None => job(),
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        if let Some((jobs, thread)) = self.0.take() {
            drop(jobs);
            // A job that panicked has said so.
            let _ = thread.join();
        }
    }
}
