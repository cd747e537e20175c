#pragma once

#include <QMainWindow>
#include <QStackedWidget>

#include "ui/shell/help_sheet.h"
#include "ui/shell/page_view.h"
#include "ui/shell/workspace.h"

namespace triptych::ui {

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(const Catalogue& catalogue);
  ~MainWindow() override;

  Workspace& workspace() { return workspace_; }
  PageView& pageView() const;
  void setDark(bool dark);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void closeEvent(QCloseEvent* event) override;
  bool event(QEvent* event) override;

 private:
  void buildMenus();
  void showCurrentPage();
  void turnPage(int by);
  void updateStyle();
  void exportFigure();
  void copyFigure();
  void showKeys();

  Workspace workspace_;
  QStackedWidget* pages_;
  std::map<const Page*, PageView*> views_;
  std::vector<KeyGroup> keyGroups_;
  bool dark_;
};

}  // namespace triptych::ui
