//! `brain-sim why`

use anyhow::Result;
use brain_sim::why::{FarmQuestion, Question, QuestionError};

use crate::scenes::SceneChoice;
use crate::terminal::remark;

#[derive(Debug, clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    scene: SceneChoice,
    /// One mob: a selector like '@n[type=villager]', a name as `run` prints it, or a type [default: the whole farm]
    #[arg(long, value_name = "SELECTOR")]
    mob: Option<String>,
    /// The tick at whose end to look, from 1 [default: the scene's last]
    #[arg(long, value_name = "N")]
    tick: Option<u64>,
    /// Shows only the behaviors or goals of this name
    #[arg(long, value_name = "NAME", requires = "mob")]
    behavior: Option<String>,
    /// Explains the first run that `run` makes with this seed
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Prints the explanation as JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn why(arguments: &Arguments) -> Result<String> {
    let simulator = arguments.scene.simulator()?;
    let scene = arguments.scene.load(&simulator)?;
    let tick = arguments.tick.unwrap_or(scene.ticks());
    let Some(mob) = &arguments.mob else {
        QuestionError::check_tick(tick, &scene)?;
        let mut question = FarmQuestion::new(tick);
        question.seed = arguments.seed;
        let diagnosis = simulator.why_farm(&scene, &question);
        diagnosis.warnings.iter().for_each(|warning| remark(&format!("warning: {warning}")));
        return Ok(if arguments.json { diagnosis.to_json() } else { diagnosis.to_string() });
    };
    let mut question = Question::new(mob, tick);
    (question.seed, question.behavior) = (arguments.seed, arguments.behavior.clone());
    let answer = simulator.why(&scene, &question)?;
    answer.warnings.iter().for_each(|warning| remark(&format!("warning: {warning}")));
    Ok(if arguments.json { answer.to_json() } else { answer.to_string() })
}
