//! How a file dialog, a signal or the web page, which answer in their own time, reach a game that
//! may be asleep.

use std::sync::{Arc, Mutex};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use crate::window::state::{Dialogs, WindowSystems};

pub(crate) fn plugin(app: &mut App) {
    // A window with no event loop, as in tests, never sleeps.
    let proxy: Option<Mutex<EventLoopProxy<WinitUserEvent>>> = (app.world().get_resource())
        .map(|wrapper: &EventLoopProxyWrapper| Mutex::new((**wrapper).clone()));
    let wake = move || {
        if let Some(Ok(proxy)) = proxy.as_ref().map(Mutex::lock) {
            // It fails only once the window has closed, when there is nothing left to wake.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        }
    };
    app.insert_resource(Inbox { jobs: default(), wake: Arc::new(wake) })
        .add_systems(Update, run_jobs.before(WindowSystems::CatchUp));
}

type Job = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Resource, Clone)]
pub(super) struct Inbox {
    jobs: Arc<Mutex<Vec<Job>>>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Inbox {
    pub(super) fn post(&self, job: impl FnOnce(&mut World) + Send + 'static) {
        self.jobs.lock().expect("nothing panics while it is locked").push(Box::new(job));
        (self.wake)();
    }

    pub(super) fn send(&self, message: impl Message) {
        self.post(|world: &mut World| {
            world.write_message(message);
        });
    }

    pub(super) fn tell(&self, notice: String) {
        self.post(|world| world.resource_mut::<Dialogs>().tell(notice));
    }
}

fn run_jobs(mut commands: Commands, inbox: Res<Inbox>) {
    for job in inbox.jobs.lock().expect("nothing panics while it is locked").drain(..) {
        commands.queue(job);
    }
}
