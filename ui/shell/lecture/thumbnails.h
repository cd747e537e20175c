#pragma once

#include <QCache>
#include <QImage>
#include <QTimer>

#include <vector>

#include "ui/kit/page/job.h"
#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

/// Small pictures of scenes, made one at a time and only when they are asked for.
class Thumbnails : public QObject {
  Q_OBJECT

 public:
  Thumbnails();

  /// Paints the scene's picture on a card, or the bare card if the picture is not ready yet.
  void paint(QPainter& painter, const QRectF& area, const Scene& scene);

 signals:
  void ready();

 private:
  struct Request {
    QByteArray key;
    Scene scene;
    Style style;
    int pixelsWide;
  };

  void startNext();
  void finish();

  QCache<QByteArray, QImage> pictures_;
  std::vector<Request> waiting_;
  std::optional<Request> making_;
  FigurePtr bestSoFar_;
  /// One slow scene must not hold up the others, so it is drawn as far as it has got.
  QTimer patience_;
  Job job_;
};

}  // namespace triptych::ui
