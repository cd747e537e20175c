#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>

#include "ui/kit/widgets/widgets.h"
#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

/// Asks what a scene does on a web page and on a worksheet.
class MediaDialog : public QDialog {
  Q_OBJECT

 public:
  MediaDialog(QWidget* parent, const Scene& scene);

  void applyTo(Scene& scene) const;
  /// It stays open while the range cannot be used, and says why.
  void accept() override;

 private:
  void addRange(QVBoxLayout& column, const Scene& scene);
  void addPaper(QVBoxLayout& column, const Scene& scene);
  void showRange(const std::optional<ControlRange>& shown);
  std::optional<ControlRange> range() const;

  const Page& page_;
  QComboBox* control_ = new QComboBox(this);
  /// From, to and step.
  std::array<QDoubleSpinBox*, 3> numbers_{};
  QCheckBox* isPrinted_ = new QCheckBox(tr("Put this scene on worksheets"), this);
  QCheckBox* hasFigure_ = new QCheckBox(tr("Print its figure"), this);
  QLineEdit* title_ = new QLineEdit(this);
  TextBox* text_ = new TextBox(tr("Wording for paper"));
  TextBox* answer_ = new TextBox(tr("Answer for the key"));
  QLabel* fault_ = makeParagraph({}, "value");
};

}  // namespace triptych::ui
