#include "ui/shell/export/export_dialog.h"

#include <nlohmann/json.hpp>

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QRadioButton>

#include <utility>

#include "ui/kit/widgets/widgets.h"
#include "ui/shell/export/worksheet.h"

namespace triptych::ui {
namespace {

auto accepting(ExportOption option) {
  return [option](const ExportFormat& format) { return format.accepts(option); };
}

QWidget* rowOf(std::initializer_list<QWidget*> widgets) {
  auto* row = new QWidget;
  row->setLayout(makeRow(widgets));
  return row;
}

}  // namespace

ExportDialog::ExportDialog(QWidget* parent, const ExportFormat& chosen, ExportRequest start,
                           std::shared_ptr<const Scene> sceneBefore)
    : QDialog(parent),
      format_(&chosen),
      start_(std::move(start)),
      sceneBefore_(std::move(sceneBefore)) {
  setWindowTitle(std::array{tr("Export the figure"), tr("Export the animation"),
                            tr("Export the lecture")}[std::to_underlying(chosen.subject)]);
  QVBoxLayout* column = makeColumn(this, 8, {20, 16, 20, 16});
  column->setSizeConstraint(QLayout::SetFixedSize);
  column->addWidget(makeLabel(windowTitle(), "headline"));
  column->addWidget(makeFormats());
  column->addSpacing(6);
  if (chosen.subject == ExportSubject::Lecture) addLectureOptions();
  if (chosen.subject == ExportSubject::Animation) addAnimationOptions();
  addFigureOptions();

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  QPushButton* go = buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
  go->setProperty("role", "primary");
  go->setDefault(true);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  column->addWidget(buttons);
  refresh();
}

ExportRequest ExportDialog::request() const {
  ExportRequest request = start_;
  for (const Option& option : options_)
    if (option.applies(*format_)) option.change(request);
  return request;
}

QWidget* ExportDialog::makeFormats() {
  auto* list = new QWidget;
  auto* grid = new QGridLayout(list);
  grid->setContentsMargins(0, 0, 0, 0);
  grid->setHorizontalSpacing(18);
  for (int row = 0; const ExportFormat& format : exportFormats()) {
    if (format.subject != format_->subject) continue;
    auto* button = new QRadioButton(format.title);
    button->setAccessibleDescription(format.description);
    button->setChecked(&format == format_);
    if (&format == format_)
      QMetaObject::invokeMethod(button, [button] { button->setFocus(); }, Qt::QueuedConnection);
    connect(button, &QRadioButton::clicked, this, [this, &format] {
      format_ = &format;
      refresh();
    });
    grid->addWidget(button, row, 0);
    grid->addWidget(makeLabel(format.description, "muted"), row++, 1);
  }
  return list;
}

// Each default has a box of its own, so that a tick for the slides never carries over to a
// worksheet.
void ExportDialog::addAnswers() {
  const bool hasAnswers = std::ranges::any_of(start_.lecture.scenes, [](const auto& scene) {
    return keepsSomethingBack(*scene) || !scene->answer.isEmpty();
  });
  if (start_.lecture.isHomework || !hasAnswers) return;
  for (const Answers usual : {Answers::Hidden, Answers::Shown}) {
    auto* box =
        new QCheckBox(usual == Answers::Shown ? tr("Include the answers, each after a click")
                                              : tr("Show the answers, as in a key"));
    box->setChecked(usual == Answers::Shown);
    addOption(
        box, [usual](const ExportFormat& format) { return format.usualAnswers == usual; },
        [box](ExportRequest& request) {
          request.answers = box->isChecked() ? Answers::Shown : Answers::Hidden;
        });
  }
}

void ExportDialog::addLectureOptions() {
  addAnswers();
  if (std::ranges::any_of(start_.lecture.scenes, [](const auto& scene) {
        return !scene->notes.isEmpty() || !scene->answer.isEmpty();
      })) {
    auto* notes = new QCheckBox(tr("Include my private notes"));
    addOption(notes, accepting(ExportOption::Notes),
              [notes](ExportRequest& request) { request.withNotes = notes->isChecked(); });
  }
  addQuestions();

  auto* kinds = new QComboBox;
  kinds->setAccessibleName(tr("Format of the pictures"));
  for (const ExportFormat& format : exportFormats())
    if (format.picture) kinds->addItem(format.title, std::to_underlying(*format.picture));
  auto* bare = new QCheckBox(tr("Only the figures, without the text"));
  addOption(rowOf({makeLabel(tr("Format")), kinds, bare, nullptr}),
            accepting(ExportOption::FigureFormat), [=](ExportRequest& request) {
              request.figureFormat = static_cast<Picture::Format>(kinds->currentData().toInt());
              if (bare->isChecked()) request.leaveOutText();
            });
}

void ExportDialog::addQuestions() {
  const std::vector<int> places = questionsOf(start_.lecture);
  if (places.empty()) return;
  auto* list = new QListWidget;
  list->setAccessibleName(tr("Questions"));
  list->setObjectName("questions");
  for (const int place : places) {
    const Scene& scene = start_.lecture[place];
    auto* item =
        new QListWidgetItem(tr("Scene %1: %2").arg(place + 1).arg(scene.plainTitle()) +
                                (scene.paper.isPrinted ? QString() : tr(" (hard to do on paper)")),
                            list);
    item->setCheckState(scene.paper.isPrinted ? Qt::Checked : Qt::Unchecked);
  }
  addOption(list, accepting(ExportOption::Questions), [=](ExportRequest& request) {
    for (int row = 0; row < list->count(); ++row)
      if (list->item(row)->checkState() == Qt::Checked) request.questions.push_back(places[row]);
    if (request.questions.empty()) throw InputError("no question is ticked");
  });
}

void ExportDialog::addAnimationOptions() {
  auto* smooth = new QCheckBox(tr("Eight pictures for each step, for smooth movement"));
  addOption(
      smooth, [](const ExportFormat& format) { return !format.accepts(ExportOption::Transition); },
      [smooth](ExportRequest& request) { request.framesPerStep = smooth->isChecked() ? 8 : 1; });
  if (!sceneBefore_) return;
  auto* transition =
      new QCheckBox(tr("Film the change from the scene before, instead of the steps"));
  addOption(transition, accepting(ExportOption::Transition), [=, this](ExportRequest& request) {
    request.isTransition = transition->isChecked();
    if (!request.isTransition) return;
    request.lecture.scenes.insert(request.lecture.scenes.begin(), sceneBefore_);
    request.leaveOutText();
  });
}

void ExportDialog::addFigureOptions() {
  auto* fits = new QCheckBox(tr("Fit to a width, with legible labels"));
  auto* width = new QDoubleSpinBox;
  width->setAccessibleName(tr("Width"));
  width->setRange(kNarrowestFigure, kWidestFigure);
  width->setDecimals(1);
  width->setValue(12);
  width->setSuffix(tr(" cm"));
  width->setButtonSymbols(QAbstractSpinBox::NoButtons);
  connect(width, &QDoubleSpinBox::valueChanged, fits, [fits] { fits->setChecked(true); });
  addOption(rowOf({fits, width, nullptr}), accepting(ExportOption::Width),
            [=](ExportRequest& request) {
              if (fits->isChecked()) request.centimetres = width->value();
            });
  auto* bare = new QCheckBox(tr("Leave out the legend"));
  addOption(
      bare,
      [](const ExportFormat& format) {
        return format.subject != ExportSubject::Lecture || format.accepts(ExportOption::Width);
      },
      [bare](ExportRequest& request) {
        if (bare->isChecked()) request.leaveOutLegends();
      });
}

void ExportDialog::addOption(QWidget* widget, std::function<bool(const ExportFormat&)> applies,
                             std::function<void(ExportRequest&)> change) {
  layout()->addWidget(widget);
  options_.push_back({widget, std::move(applies), std::move(change)});
}

void ExportDialog::refresh() {
  for (const Option& option : options_) option.widget->setVisible(option.applies(*format_));
}

}  // namespace triptych::ui
