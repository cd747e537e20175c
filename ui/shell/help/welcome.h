#pragma once

#include <QWidget>

#include "ui/shell/lecture/thumbnails.h"

namespace triptych::ui {

/// The first screen: the tour, and each exhibit with its lecture.
class Welcome : public QWidget {
  Q_OBJECT

 public:
  Welcome(const Catalogue& catalogue, Thumbnails& thumbnails);

 signals:
  void pageChosen(const triptych::ui::Page& page);
  /// By its name among the built-in ones.
  void lectureChosen(const QString& name);

 private:
  QWidget* makeCard(const Exhibit& exhibit, Thumbnails& thumbnails);
};

}  // namespace triptych::ui
