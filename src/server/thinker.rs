//! One thread for whatever may need a garden solved. Solutions are kept by thread, and however
//! many rooms want one, the other cores go on serving.

use std::{panic, sync::mpsc, thread};

use tokio::sync::oneshot;

use crate::net::Rejection;

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Thinker(mpsc::Sender<Job>);

impl Thinker {
    pub(super) fn start() -> Self {
        let (jobs, waiting) = mpsc::channel::<Job>();
        let run = |job: Job| _ = panic::catch_unwind(panic::AssertUnwindSafe(job));
        thread::spawn(move || waiting.into_iter().for_each(run));
        Self(jobs)
    }

    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Rejection> {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send(Box::new(move || _ = answer.send(work())));
        answered.await.map_err(|_| Rejection::Unavailable)
    }
}
