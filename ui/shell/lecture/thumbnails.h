#pragma once

#include <QCache>
#include <QImage>
#include <QTimer>

#include <vector>

#include "ui/kit/page/job.h"
#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// Small pictures of scenes, made one at a time and only when they are asked for.
class Thumbnails : public QObject {
  Q_OBJECT

 public:
  explicit Thumbnails(Workspace& workspace);

  /// Paints the scene's picture on a card, or the bare card if the picture is not ready yet.
  /// A scene that is being edited keeps its last picture meanwhile, if its place in the lecture is
  /// given.
  void paint(QPainter& painter, const QRectF& area, const Scene& scene,
             std::optional<int> place = std::nullopt);

 signals:
  void ready();

 private:
  struct Request {
    QByteArray key;
    Scene scene;
    Style style;
    int pixelsWide;
    int clicks;
    bool isBeingEdited;
  };

  void startNext();
  void finish();

  const Workspace& workspace_;
  const Document& document_;
  QCache<QByteArray, QImage> pictures_;
  /// The place and the last picture of the scene that is being edited.
  std::pair<int, QImage> edited_;
  /// Typing goes first.
  QTimer lull_;
  std::vector<Request> waiting_;
  std::optional<Request> making_;
  FigurePtr bestSoFar_;
  Parts wanted_;
  /// One slow scene must not hold up the others, so it is drawn as far as it has got.
  QTimer patience_;
  Job job_;
};

}  // namespace triptych::ui
