#include "ui/kit/widgets/step_bar.h"

#include <QAction>
#include <QEvent>
#include <QSignalBlocker>

#include "ui/kit/paint/numbers.h"

namespace triptych::ui {
namespace {

QString speedText(double speed) {
  if (speed >= 1) return QString::number(speed) + "×";
  return speed == 0.5 ? "½×" : "¼×";
}

}  // namespace

StepBar::StepBar(PageSession& session) : session_(session) {
  Playback* const playback = &session.playback();
  auto* first = addMove("first", tr("First step"), Qt::Key_Home, [=] { playback->jumpTo(0); });
  auto* back = addMove("back", tr("Step back"), Qt::Key_Left,
                       [=] { playback->glideTo(playback->step() - 1); });
  auto* play = addMove("play", tr("Play or pause"), Qt::Key_Space, [=] { playback->togglePlay(); });
  auto* forward = addMove("forward", tr("Step forward"), Qt::Key_Right,
                          [=] { playback->glideTo(playback->step() + 1); });
  auto* last = addMove("last", tr("Last step"), Qt::Key_End, [=] { playback->jumpTo(kLastStep); });
  addKey(tr("Play slower"), Qt::Key_BracketLeft, [=] { playback->changeSpeed(false); });
  addKey(tr("Play faster"), Qt::Key_BracketRight, [=] { playback->changeSpeed(true); });
  play->setProperty("role", "primary");
  back->setAutoRepeat(true);
  forward->setAutoRepeat(true);

  QSlider* slider = makeSlider(tr("Step"));
  connect(slider, &QSlider::valueChanged, playback, &Playback::jumpTo);
  QLabel* counter = makeLabel({}, "muted");
  counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  QPushButton* speed = makeButton(tr("Speed"));
  speed->setToolTip(toolTipFor(tr("Speed ([ and ])")));
  connect(speed, &QPushButton::clicked, playback, &Playback::cycleSpeed);

  QHBoxLayout* row = makeRow({first, back, play, forward, last}, 2);
  for (QWidget* widget : std::initializer_list<QWidget*>{slider, counter, speed}) {
    row->addSpacing(8);
    row->addWidget(widget, widget == slider ? 1 : 0);
  }
  setLayout(row);

  const auto refresh = [=, this] {
    const bool usable = session_.canStep();
    const int count = usable ? playback->steps().count : 0;
    const int step = usable ? playback->step() : 0;
    setEnabled(usable);
    // A scene then has the arrow keys for its clicker.
    for (QAction* key : actions()) key->setEnabled(usable);
    for (QWidget* button : {first, back}) button->setEnabled(step > 0);
    for (QWidget* button : {forward, last}) button->setEnabled(step < count);
    play->setPicture(playback->isPlaying() ? "pause" : "play");
    const QSignalBlocker quiet(slider);
    slider->setRange(0, count);
    slider->setValue(step);
    counter->setText(usable ? tr("step %1 of %2").arg(grouped(step), grouped(count)) : QString());
    // Fixed widths, so that the slider holds still under the pointer.
    const int digit = counter->fontMetrics().horizontalAdvance('0');
    counter->setFixedWidth(digit * (2 * static_cast<int>(grouped(count).size()) + 7));
    speed->setText(speedText(playback->speed()));
    speed->setMinimumWidth(5 * digit + 4);
  };
  connect(playback, &Playback::changed, this, refresh);
  connect(&session, &PageSession::changed, this, refresh);
  connect(this, &StepBar::restyled, this, refresh, Qt::QueuedConnection);
  refresh();
}

void StepBar::setKeepsRoom(bool keeps) {
  QSizePolicy policy = sizePolicy();
  policy.setRetainSizeWhenHidden(keeps);
  setSizePolicy(policy);
}

void StepBar::changeEvent(QEvent* event) {
  if (event->type() == QEvent::FontChange) emit restyled();
}

IconButton* StepBar::addMove(const QString& icon, const QString& name, Qt::Key key,
                             const std::function<void()>& move) {
  auto* button = new IconButton(icon, name, key);
  connect(button, &IconButton::clicked, this, move);
  addKey(name, key, move);
  return button;
}

void StepBar::addKey(const QString& name, Qt::Key key, const std::function<void()>& move) {
  auto* action = new QAction(name, this);
  action->setShortcut(key);
  connect(action, &QAction::triggered, this, move);
  addAction(action);
}

}  // namespace triptych::ui
