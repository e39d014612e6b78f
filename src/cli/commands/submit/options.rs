//! The user's options for sbatch: which are refused, and which job gets each of the others.

use anyhow::{bail, ensure};

/// `submit` sets these itself.
const OURS: &[&str] = &["array", "chdir", "wrap"];

/// With these sbatch ends well, and queues nothing.
const IDLE: &[&str] = &["test-only", "help", "usage", "version"];

/// What only the shards need. The merge takes one core for some seconds.
#[rustfmt::skip]
const RESOURCES: &[&str] = &[
    "time", "time-min", "deadline", "signal", "reboot", "licenses", "bb", "bbf", "tmp",
    "exclusive", "nodes", "nodelist", "nodefile", "contiguous", "switches", "spread-job",
    "use-min-nodes", "distribution", "ntasks", "ntasks-per-core", "ntasks-per-gpu",
    "ntasks-per-node", "ntasks-per-socket", "cpus-per-task", "cpus-per-gpu", "mincpus",
    "sockets-per-node", "cores-per-socket", "threads-per-core", "extra-node-info", "hint",
    "core-spec", "thread-spec", "mem", "mem-per-cpu", "mem-per-gpu", "mem-bind",
    "gres", "gres-flags", "gpus", "gpus-per-node", "gpus-per-socket", "gpus-per-task", "gpu-bind",
    "gpu-freq", "tres-bind", "tres-per-task",
];

/// The starts of the variables through which sbatch takes the same, after `SBATCH_`.
#[rustfmt::skip]
const RESOURCE_VARIABLES: &[&str] = &[
    "TIMELIMIT", "SIGNAL", "BURST_BUFFER", "EXCLUSIVE", "REQ_SWITCH", "WAIT4SWITCH", "SPREAD_JOB",
    "USE_MIN_NODES", "DISTRIBUTION", "CPUS_PER_", "THREAD", "HINT", "CORE_SPEC", "MEM_", "GRES",
    "GPU", "TRES_",
];

/// The short options that matter here.
#[rustfmt::skip]
const LETTERS: &[(char, &str)] = &[
    ('a', "array"), ('D', "chdir"), ('h', "help"), ('V', "version"), ('Q', "quiet"), ('W', "wait"),
    ('M', "clusters"), ('t', "time"), ('L', "licenses"), ('N', "nodes"), ('w', "nodelist"),
    ('F', "nodefile"), ('m', "distribution"), ('n', "ntasks"), ('c', "cpus-per-task"),
    ('B', "extra-node-info"), ('S', "core-spec"), ('G', "gpus"),
];

/// The short options with no value, after which another may follow in the same word.
const BARE_LETTERS: [char; 8] = ['h', 'H', 'O', 'Q', 's', 'v', 'V', 'W'];

/// One option.
struct Given {
    /// Its long name, or the start of it, or empty for a letter that does not matter here.
    name: String,
    value: Option<String>,
    words: Vec<String>,
}

impl Given {
    /// sbatch takes any start of a name for the name.
    fn is_among(&self, names: &[&str]) -> bool {
        !self.name.is_empty() && names.iter().any(|name| name.starts_with(&self.name))
    }
}

pub struct Options(Vec<Given>);

impl Options {
    pub fn parse(words: &[String]) -> anyhow::Result<Self> {
        let mut all: Vec<Given> = Vec::new();
        for word in words {
            if let Some(long) = word.strip_prefix("--").filter(|long| !long.is_empty()) {
                let (name, value) =
                    long.split_once('=').map_or((long, None), |(n, v)| (n, Some(v)));
                let (name, value) = (name.to_owned(), value.map(str::to_owned));
                all.push(Given { name, value, words: vec![word.clone()] });
            } else if word.starts_with('-') && word[1..].starts_with(char::is_alphabetic) {
                all.extend(short_options(&word[1..]));
            } else if let Some(last) =
                all.last_mut().filter(|it| it.value.is_none() && word != "--")
            {
                last.value = Some(word.clone());
                last.words.push(word.clone());
            } else {
                bail!("{word:?} is no option for sbatch, which would take it for the script");
            }
        }
        for given in &all {
            let option = given.words.join(" ");
            ensure!(
                !given.is_among(OURS),
                "leave out {option}: submit sets the array, folder and script itself"
            );
            ensure!(
                !given.is_among(IDLE),
                "leave out {option}, with which sbatch queues nothing; --dry-run shows the jobs"
            );
        }
        // It would hide the job's id, and sbatch says nothing else here.
        all.retain(|given| !given.is_among(&["quiet"]));
        Ok(Self(all))
    }

    /// Waiting for the merge waits for all, so the arrays are recorded without delay.
    pub fn for_shards(&self) -> Vec<String> {
        self.without(&["wait"])
    }

    pub fn for_merge(&self) -> Vec<String> {
        self.without(RESOURCES)
    }

    pub fn all(&self) -> Vec<String> {
        self.without(&[])
    }

    fn without(&self, names: &[&str]) -> Vec<String> {
        let kept = self.0.iter().filter(|given| !given.is_among(names));
        kept.flat_map(|given| given.words.clone()).collect()
    }

    pub fn asks_for_memory(&self) -> bool {
        self.0.iter().any(|given| given.is_among(&["mem-per-cpu", "mem-per-gpu"]))
            || variables(&["MEM_PER_"]).next().is_some()
    }

    pub fn asks_for_gpus(&self) -> bool {
        let asks = |given: &Given| {
            given.is_among(&["gpus-per-node", "gpus-per-socket", "gpus-per-task"])
                || given.is_among(&["gres", "tres-per-task"])
                    && given.words.concat().contains("gpu")
        };
        self.0.iter().any(asks) || variables(&["GPUS", "GRES"]).next().is_some()
    }

    /// The last value of an option with exactly this name, or else that of its variable.
    fn value(&self, name: &str, variable: &str) -> Option<String> {
        let given = self.0.iter().rfind(|given| given.name == name);
        given.and_then(|given| given.value.clone()).or_else(|| std::env::var(variable).ok())
    }

    /// The seconds that a task may run, if it was given a limit.
    pub fn time_limit(&self) -> Option<f64> {
        let text = self.value("time", "SBATCH_TIMELIMIT")?;
        let (days, clock) =
            text.split_once('-').map_or((None, &*text), |(days, rest)| (Some(days), rest));
        let fields: Vec<f64> =
            clock.split(':').map(|field| field.parse().ok()).collect::<Option<_>>()?;
        // Slurm reads one or two fields as minutes and seconds, unless days come first.
        let units =
            [3600.0, 60.0, 1.0].into_iter().skip(usize::from(days.is_none() && fields.len() < 3));
        let seconds: f64 = fields.iter().zip(units).map(|(field, unit)| field * unit).sum();
        Some(seconds + 86_400.0 * days.map_or(Some(0.0), |days| days.parse().ok())?)
            .filter(|&it| it > 0.0)
    }

    /// The cores that a task gets. `None` if it gets a whole node, of whatever size.
    pub fn cores(&self) -> Option<u32> {
        let is_whole = self.0.iter().any(|given| given.is_among(&["exclusive"]))
            || variables(&["EXCLUSIVE"]).next().is_some();
        let asked = self
            .0
            .iter()
            .filter(|given| given.is_among(&["cpus-per-task", "mincpus", "ntasks-per-node"]));
        let numbers = asked.filter_map(|given| given.value.as_ref()?.parse().ok());
        (!is_whole).then(|| numbers.fold(1, u32::max))
    }

    /// The clusters among which sbatch will choose. None stands for the local one.
    pub fn clusters(&self) -> Vec<String> {
        let given = self.0.iter().rfind(|given| given.is_among(&["clusters"]));
        let inherited = || ["SLURM_CLUSTERS", "SBATCH_CLUSTERS"].map(std::env::var).into_iter();
        let list = given.and_then(|given| given.value.clone());
        let list = list.or_else(|| inherited().find_map(Result::ok)).unwrap_or_default();
        list.split(',').filter(|name| !name.is_empty()).map(str::to_owned).collect()
    }
}

/// The options in a word such as `-Qc4`, less its dash.
fn short_options(letters: &str) -> Vec<Given> {
    let mut found = Vec::new();
    for (at, letter) in letters.char_indices() {
        let name = LETTERS.iter().find(|(known, _)| *known == letter).map_or("", |(_, name)| name);
        let is_bare = BARE_LETTERS.contains(&letter);
        let attached = if is_bare { "" } else { &letters[at + letter.len_utf8()..] };
        let value = (!attached.is_empty()).then(|| attached.to_owned());
        found.push(Given { name: name.into(), value, words: vec![format!("-{letter}{attached}")] });
        if !is_bare {
            break;
        }
    }
    found
}

/// The variables now set that would give the merge the shards' resources.
pub fn resource_variables() -> Vec<String> {
    variables(RESOURCE_VARIABLES).collect()
}

fn variables(starts: &'static [&str]) -> impl Iterator<Item = String> {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    names.filter(move |name| {
        let rest = name.strip_prefix("SBATCH_").unwrap_or_default();
        starts.iter().any(|start| rest.starts_with(start))
    })
}
