#pragma once

#include <QDialog>

#include "ui/shell/export/formats.h"

namespace triptych::ui {

/// Asks for a format of one subject, and for the options that it accepts.
class ExportDialog : public QDialog {
  Q_OBJECT

 public:
  /// For a figure or an animation, `start` has the one scene. `sceneBefore` is null unless a
  /// transition from it can be filmed.
  ExportDialog(QWidget* parent, const ExportFormat& chosen, ExportRequest start,
               std::shared_ptr<const Scene> sceneBefore);

  const ExportFormat& format() const { return *format_; }
  ExportRequest request() const;

 private:
  QWidget* makeFormats();
  void addAnswers();
  void addLectureOptions();
  void addFigureOptions();
  void addAnimationOptions();
  void addQuestions();
  /// It is there only while `applies` holds of the format, and only then does it `change` the
  /// request.
  void addOption(QWidget* widget, std::function<bool(const ExportFormat&)> applies,
                 std::function<void(ExportRequest&)> change);
  void refresh();

  struct Option {
    QWidget* widget;
    std::function<bool(const ExportFormat&)> applies;
    std::function<void(ExportRequest&)> change;
  };

  const ExportFormat* format_;
  ExportRequest start_;
  std::shared_ptr<const Scene> sceneBefore_;
  std::vector<Option> options_;
};

}  // namespace triptych::ui
