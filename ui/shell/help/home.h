#pragma once

#include <QWidget>

#include "ui/shell/lecture/thumbnails.h"

namespace triptych::ui {

/// The first screen: the tour, and the ways into each exhibit. It gives away no answers.
class Home : public QWidget {
  Q_OBJECT

 public:
  Home(const Catalogue& catalogue, Thumbnails& thumbnails);

 signals:
  void pageChosen(const triptych::ui::Page& page);
  /// By its name among the built-in ones.
  void lectureChosen(const QString& name);
  /// The same, to be changed and presented.
  void lectureWantedForTeaching(const QString& name);

 private:
  QWidget* makeCard(const Exhibit& exhibit, Thumbnails& thumbnails);
};

}  // namespace triptych::ui
