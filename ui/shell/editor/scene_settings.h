#pragma once

#include <QMenu>

#include "ui/kit/page/page_controls.h"
#include "ui/shell/lecture/director.h"

namespace triptych::ui {

/// The current scene's layout, its figure, and what goes with the figure.
class SceneSettings : public QWidget {
  Q_OBJECT

 public:
  explicit SceneSettings(Director& director);

  /// Those of the page on show.
  void setGroups(std::vector<ControlGroup> groups) { groups_ = std::move(groups); }
  void refresh(const Scene& scene);
  void fillFigureMenu(QMenu& menu);

 private:
  QWidget* makeArrangement(const QString& name, Arrangement arrangement);
  QWidget* makeCheckBox(const QString& name, const std::function<bool&(Scene&)>& setting);
  QWidget* makeStops();
  QWidget* makeMediaButton();

  void fillControlsMenu(QMenu& menu);

  Workspace& workspace_;
  Document& document_;
  std::vector<ControlGroup> groups_;
  std::vector<std::function<void(const Scene&)>> refreshers_;
};

}  // namespace triptych::ui
