// All that a scene can show in a browser is computed here. The page's script only chooses among it.
#pragma once

#include <optional>

#include "ui/kit/vector/svg.h"
#include "ui/shell/export/export_request.h"
#include "ui/shell/export/questions.h"

namespace triptych::ui {

/// A scene at one moment, in pieces of HTML.
struct WebFrame {
  int step = 0;
  /// The groups of its picture, and the area that they cover.
  QStringList drawing;
  QRectF bounds;
  /// Plain text, for someone who cannot see the picture.
  QString description;
  QString title;
  QString text;
  /// The caption and the verdict, if the scene shows them.
  QString commentary;
};

/// A scene with one value of its range.
struct WebVersion {
  QString value;
  /// As it is while the answer is hidden, if that differs from the first of the others.
  std::optional<WebFrame> closed;
  /// In the order of their steps. There are none after `closed` if answers are left out.
  std::vector<WebFrame> frames;
  /// These two are places among the frames.
  int start = 0;
  int answer = 0;
  double framesPerSecond = 1;
  /// HTML.
  QString reveal;
  /// See `htmlOfTask` and `keyOfTask`. A scene with a task has only one version.
  QString task;
  std::string key = "null";
};

struct WebScene {
  /// Empty unless there is a range.
  QString controlName;
  std::vector<WebVersion> versions;
  /// The version that is nearest to the scene as saved.
  int start = 0;
  /// Whether its picture is the whole slide, because ink lies on the words.
  bool isWholeSlide = false;
  /// Whether that picture has all the words. A long text takes several slides.
  bool picturesAllText = false;

  const WebFrame& first() const {
    const WebVersion& version = versions[start];
    return version.closed ? *version.closed : version.frames[version.start];
  }
};

WebScene webSceneOf(const ExportRequest& request, const Questions& questions, int index,
                    SvgWriter& svg);

}  // namespace triptych::ui
