#include "ui/shell/task/tutor.h"

#include <nlohmann/json.hpp>

#include "ui/shell/task/posing.h"

namespace triptych::ui {

namespace {

using Outcome = Judgement::Outcome;
using Mark = TaskCard::Option::Mark;
using enum TaskCard::Action;

/// Homework says only whether an answer can be read.
Judgement record(const Task& task, const Response& response) {
  if (!response.answers(task)) return {};
  try {
    if (task.ask()) readingsFor(task.ask()->fact, response.answer.toStdString());
    return {Outcome::Recorded};
  } catch (const InputError& error) {
    return {Outcome::Wrong, error.what() + std::string(".")};
  }
}

}  // namespace

Tutor::Tutor(Workspace& workspace) : workspace_(workspace), document_(workspace.document()) {
  connect(&workspace, &Workspace::shown, this, &Tutor::arrive);
  connect(&workspace, &Workspace::edited, this, [this] { judge(true); });
  connect(&document_, &Document::aboutToBeReplaced, this, [this] {
    job_.cancel();
    standings_.clear();
    solved_.clear();
  });
  connect(&job_, &Job::failed, this,
          [this](const QString& message) { workspace_.current().notify(message); });
}

bool Tutor::hasAnswerToShow() const {
  return isOn() && !isHomework() && hasAnswerToTask(*document_.scene());
}

TaskCard Tutor::card() const {
  const Scene& scene = *document_.scene();
  const Standing& now = standing();
  TaskCard card = TaskCard::of(task(), !scene.text.isEmpty());
  if (workspace_.isPresenting()) card.heading = tr("A question for the room");
  if (isHomework()) card.marks = marksText(task().marks);
  if (card.field) card.field = workspace_.response().answer;
  markOptions(card);
  addFeedback(card);
  addButtons(card);
  if (isClosed()) {
    card.noteName = tr("Explanation");
    card.note = scene.reveal;
  } else if (const auto count = static_cast<int>(task().hints.size()); now.hints > 0 && count > 0) {
    const int hint = (now.hints - 1) % count;
    card.noteName = count == 1 ? tr("Hint") : tr("Hint %1 of %2").arg(hint + 1).arg(count);
    card.note = QString::fromStdString(task().hints[hint]);
  }
  return card;
}

void Tutor::typeAnswer(const QString& answer) {
  if (isOn() && !isClosed())
    respond(tr("Answer"), [&](Response& response) { response.answer = answer.trimmed(); });
}

void Tutor::choose(int option) {
  if (!isOn() || isClosed()) return;
  respond(tr("Answer"), [&](Response& response) {
    if (task().choices()) response.choice = option;
    if (task().ask()) response.answer = option == 0 ? "yes" : "no";
  });
}

void Tutor::countHands(int option, int hands) {
  if (!isOn()) return;
  standing().hands[option] = hands;
  emit changed();
}

void Tutor::act(TaskCard::Action action) {
  if (!isOn()) return;
  workspace_.commitInput();
  if (action == Hint) ++standing().hints;
  if (action == ShowAnswer && !isHomework()) standing().showsAnswer = true;
  if (action == Impossible)
    respond(tr("Say that it is impossible"), [this](Response& response) {
      response.claimsImpossible = !isHomework() || !response.claimsImpossible;
    });
  if (action == StartAgain) {
    standing() = {.task = standing().task};
    document_.setResponse({tr("Start again")}, {}, workspace_.isPresenting());
    workspace_.showScene(document_.index());
  }
  announce();
}

bool Tutor::hideAnswer() {
  if (!isOn() || isSolved() || !std::exchange(standing().showsAnswer, false)) return false;
  announce();
  return true;
}

std::set<QString> Tutor::done() const {
  const Lecture& lecture = document_.lecture();
  std::set<QString> ids;
  for (const int index : lecture.tasks()) {
    const Scene& scene = lecture[index];
    const auto response = lecture.responses.find(scene.id);
    const bool isAnswered =
        response != lecture.responses.end() && response->second.answers(*scene.task);
    const bool isPoll = scene.task->choices() != nullptr && !scene.task->choices()->correct;
    if (isHomework() || isPoll ? isAnswered : solved_.contains(scene.id)) ids.insert(scene.id);
  }
  return ids;
}

void Tutor::setSolved(std::set<QString> ids) {
  solved_ = std::move(ids);
  emit changed();
}

Tutor::Standing& Tutor::standing() const {
  return standings_[{workspace_.isPresenting(), document_.scene()->id}];
}

bool Tutor::isSolved() const {
  return standing().judgement.outcome == Outcome::Right &&
         standing().judged == workspace_.response();
}

void Tutor::respond(const QString& label, const std::function<void(Response&)>& change) {
  if (workspace_.awaitsName()) {
    workspace_.current().notify(tr("Enter your name first. This task depends on it."));
    return;
  }
  Response response = workspace_.response();
  change(response);
  document_.setResponse({label}, response, workspace_.isPresenting());
  judge(true);
}

void Tutor::arrive() {
  job_.cancel();
  // What was answered in a rehearsal must not be on show to the class.
  if (!std::exchange(wasPresenting_, workspace_.isPresenting()) && workspace_.isPresenting()) {
    bool isShownForgotten = false;
    std::erase_if(standings_, [&](const auto& entry) {
      const auto& [key, old] = entry;
      if (!key.first || (old.judgement.outcome != Outcome::Right && !old.showsAnswer)) return false;
      document_.forgetRoomResponse(key.second);
      isShownForgotten = isShownForgotten || (isOn() && key.second == document_.scene()->id);
      return true;
    });
    if (isShownForgotten) workspace_.showScene(document_.index());
  }
  if (!isOn()) return;
  const QByteArray digest =
      digestOfTask(*document_.scene()) + nameKey(document_.lecture().student).toUtf8();
  if (standing().task != digest) standing() = {.task = digest};
  announce();
  judge(false);
}

void Tutor::judge(bool isNews) {
  if (!isOn()) return;
  const Response response = workspace_.response();
  if (standing().judged == response) {
    job_.cancel();
    announce();
    return;
  }
  const auto adopt = [this, response, isNews](const Judgement& judgement,
                                              const std::optional<Fact>& asked) {
    if (!isOn()) return;
    const bool wasRight = standing().judgement.outcome == Outcome::Right;
    standing().judged = response;
    standing().judgement = judgement;
    standing().asked = asked;
    if (isSolved() && !workspace_.isPresenting()) solved_.insert(document_.scene()->id);
    announce();
    if (isSolved() && isNews && !wasRight) emit solved();
  };
  if (isHomework() && !task().goal()) {
    adopt(record(task(), response), std::nullopt);
    return;
  }
  Response judged = response;
  judged.claimsImpossible = judged.claimsImpossible && !isHomework();
  job_.start([posed = workspace_.task(), json = judged.toJson(task()), adopt](
                 const std::stop_token& stop, const Job::Report& report) {
    Judgement judgement = posed->judge(Field(json), stop);
    std::optional<Fact> asked;
    try {
      if (posed->task().ask()) asked = posed->answer(stop);
    } catch (const TooMuchWork& limit) {
      judgement = {Outcome::Unchecked,
                   "This cannot be checked: " + std::string(limit.what()) + '.'};
    }
    report([adopt, judgement, asked] { adopt(judgement, asked); });
  });
  emit changed();
}

void Tutor::announce() {
  // Trying things on the figure does not open a question again.
  const bool isRight = task().goal() ? isSolved() : standing().judgement.outcome == Outcome::Right;
  const TaskStage unsolved = standing().showsAnswer ? TaskStage::Shown : TaskStage::Open;
  workspace_.setTaskStage(isRight ? TaskStage::Solved : unsolved);
  emit changed();
}

void Tutor::markOptions(TaskCard& card) const {
  const Response response = workspace_.response();
  const Standing& now = standing();
  std::optional<int> picked = response.choice;
  if (isYesOrNo(task()) && !response.answer.isEmpty()) picked = response.answer == "yes" ? 0 : 1;
  for (int option = 0; option < std::ssize(card.options); ++option) {
    if (workspace_.isPresenting()) card.options[option].hands = now.hands[option];
    if (option != picked) continue;
    card.options[option].mark = Mark::Picked;
    if (now.judged == response && now.judgement.outcome == Outcome::Wrong)
      card.options[option].mark = Mark::Wrong;
  }
}

void Tutor::addFeedback(TaskCard& card) const {
  const Standing& now = standing();
  const Outcome outcome = now.judgement.outcome;
  const bool isClaimed = workspace_.response().claimsImpossible;
  if (isClosed()) card.showAnswer(task(), now.asked);
  if (outcome == Outcome::Right) {
    card.isSolved = true;
    card.heading = tr("Solved");
    card.tone = Tone::Good;
    if (task().goal())
      card.feedback = isClaimed && !isHomework() ? tr("It cannot be done.") : tr("You did it.");
    card.feedback = (task().goal() && !isClaimed ? tr("Well done! %1") : tr("That is right! %1"))
                        .arg(card.feedback)
                        .trimmed();
  }
  if (card.isSolved || isClosed()) return;
  card.expectsFeedback = true;
  card.feedback = QString::fromStdString(now.judgement.feedback);
  card.tone = outcome == Outcome::Wrong && !now.judgement.isUnderWay ? Tone::Bad : Tone::Neutral;
  if (outcome == Outcome::Recorded || (isHomework() && isClaimed)) {
    card.feedback =
        isClaimed ? tr("Your answer is that this is impossible.") : tr("Your answer is recorded.");
    if (isHomework()) card.feedback += ' ' + tr("You can still change it.");
    card.tone = Tone::Neutral;
  }
  if (workspace_.awaitsName())
    card.feedback = tr("Enter your name first. This task depends on it.");
}

void Tutor::addButtons(TaskCard& card) const {
  const Response response = workspace_.response();
  const int asked = standing().hints;
  const auto hints = static_cast<int>(task().hints.size());
  const auto offer = [&](bool isOffered, TaskCard::Action action, const QString& label) {
    if (isOffered) card.buttons.push_back({action, label});
  };
  const bool isOpen = !isClosed();
  offer(isOpen && card.field, Check, isHomework() ? tr("Record") : tr("Check"));
  offer(isOpen && (hints > 1 || asked < hints), Hint, asked == 0 ? tr("Hint") : tr("Next hint"));
  offer(isOpen && task().goal() != nullptr, Impossible,
        isHomework() && response.claimsImpossible ? tr("I think it can be done")
                                                  : tr("I think it is impossible"));
  offer(!isOpen || response.state, StartAgain, tr("Start again"));
  const bool hasTried = response.answers(task()) || (hints > 0 && asked >= hints);
  offer(isOpen && hasAnswerToShow() && hasTried && !workspace_.isPresenting(), ShowAnswer,
        tr("Show the answer"));
}

}  // namespace triptych::ui
