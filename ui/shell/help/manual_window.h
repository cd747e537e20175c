#pragma once

#include <QDialog>
#include <QListWidget>

#include "ui/shell/help/manual.h"
#include "ui/shell/help/manual_browser.h"

namespace triptych::ui {

/// The manual, with its contents and a search. The main window stays usable beside it.
class ManualWindow : public QDialog {
  Q_OBJECT

 public:
  explicit ManualWindow(QWidget* parent);

  /// Comes to the front at the section with this heading, or else at the beginning.
  void showSection(const QString& title);

 private:
  void search(const QString& words);

  std::vector<ManualSection> sections_;
  QListWidget* contents_;
  ManualBrowser* browser_;
};

}  // namespace triptych::ui
