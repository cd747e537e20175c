#include "ui/shell/editor/media_dialog.h"

#include <nlohmann/json.hpp>

#include <QDialogButtonBox>

#include <ranges>

namespace triptych::ui {

MediaDialog::MediaDialog(QWidget* parent, const Scene& scene)
    : QDialog(parent), page_(*scene.page) {
  setWindowTitle(tr("On the web and on paper"));
  QVBoxLayout* column = makeColumn(this, 8, {20, 16, 20, 16});
  addRange(*column, scene);
  column->addSpacing(8);
  addPaper(*column, scene);
  column->addWidget(fault_);
  fault_->hide();
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Ok)->setProperty("role", "primary");
  connect(buttons, &QDialogButtonBox::accepted, this, &MediaDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  column->addWidget(buttons);
}

void MediaDialog::applyTo(Scene& scene) const {
  scene.range = range();
  scene.paper = {.isPrinted = isPrinted_->isChecked(),
                 .text = text_->text(),
                 .answer = answer_->text(),
                 .hasFigure = hasFigure_->isChecked(),
                 .title = title_->text()};
}

void MediaDialog::accept() {
  try {
    if (const auto chosen = range()) chosen->check(page_);
    QDialog::accept();
  } catch (const InputError& error) {
    fault_->setText(tr("The slider cannot be made: %1.").arg(QString::fromUtf8(error.what())));
    fault_->show();
  }
}

void MediaDialog::addRange(QVBoxLayout& column, const Scene& scene) {
  control_->setAccessibleName(tr("Slider"));
  control_->addItem(tr("No slider"));
  for (const Dial& dial : page_.dials) control_->addItem(dial.name);
  auto* row = new QWidget;
  QHBoxLayout* line = makeRow({control_}, 8);
  row->setLayout(line);
  for (const auto& [box, name] :
       std::views::zip(numbers_, std::array{tr("from"), tr("to"), tr("in steps of")})) {
    box = new QDoubleSpinBox;
    box->setAccessibleName(name);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setMaximum(1e6);
    line->addWidget(makeLabel(name));
    line->addWidget(box);
  }
  line->addStretch();
  const bool canSlide = !page_.dials.empty() && !scene.task;
  QString advice =
      tr("A slider lets the reader change one number of the figure. Each value is computed when "
         "you export.");
  if (!canSlide)
    advice = scene.task ? tr("A scene with a task cannot have a slider.")
                        : tr("This scene has nothing that a slider could change.");
  column.addWidget(makeLabel(tr("On a web page"), "value"));
  column.addWidget(makeLabel(advice, "muted"));
  column.addWidget(row);
  row->setVisible(canSlide);

  showRange(scene.range && scene.range->dialOn(page_) != nullptr ? scene.range : std::nullopt);
  connect(control_, &QComboBox::activated, this, [this](int chosen) {
    if (chosen == 0) {
      showRange(std::nullopt);
      return;
    }
    const Dial& dial = page_.dials[chosen - 1];
    const auto [least, most, isWhole] = dial.scale;
    showRange(ControlRange{dial.id, least, std::min(most, least + 9), isWhole ? 1 : 0.1});
  });
}

void MediaDialog::addPaper(QVBoxLayout& column, const Scene& scene) {
  isPrinted_->setChecked(scene.paper.isPrinted);
  hasFigure_->setChecked(scene.paper.hasFigure);
  hasFigure_->setVisible(scene.hasFigure());
  title_->setText(scene.paper.title);
  title_->setAccessibleName(tr("Title on paper"));
  title_->setPlaceholderText(tr("Another title for paper, if you want one"));
  text_->showText(scene.paper.text);
  answer_->showText(scene.paper.answer);
  const bool asks = keepsSomethingBack(scene);
  column.addWidget(makeLabel(tr("On a worksheet"), "value"));
  column.addLayout(makeRow({isPrinted_, hasFigure_, nullptr}, 14));
  column.addWidget(title_);
  title_->setVisible(asks);
  column.addWidget(makeLabel(
      asks ? tr("The question, if it must be worded differently where nothing can be clicked:")
           : tr("Words to print before the later questions, such as the rules:"),
      "muted"));
  column.addWidget(text_);
  QLabel* answerName = makeLabel(tr("The answer for the key, if that differs too:"), "muted");
  for (QWidget* part : std::initializer_list<QWidget*>{answerName, answer_}) {
    column.addWidget(part);
    part->setVisible(asks);
  }
  for (TextBox* box : {text_, answer_}) box->setMaximumHeight(7 * fontMetrics().lineSpacing());
}

void MediaDialog::showRange(const std::optional<ControlRange>& shown) {
  const Dial* dial = shown ? shown->dialOn(page_) : nullptr;
  control_->setCurrentIndex(dial != nullptr ? static_cast<int>(dial - page_.dials.data()) + 1 : 0);
  const std::array values =
      shown ? std::array{shown->from, shown->to, shown->step} : std::array{0.0, 0.0, 0.0};
  for (const auto& [box, value] : std::views::zip(numbers_, values)) {
    box->setEnabled(dial != nullptr);
    box->setDecimals(dial == nullptr || dial->scale.isWhole ? 0 : 3);
    box->setValue(value);
  }
}

std::optional<ControlRange> MediaDialog::range() const {
  if (control_->currentIndex() == 0) return std::nullopt;
  return ControlRange{page_.dials[control_->currentIndex() - 1].id, numbers_[0]->value(),
                      numbers_[1]->value(), numbers_[2]->value()};
}

}  // namespace triptych::ui
