#pragma once

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

inline constexpr int kMostFrames = 10'000;
inline constexpr const char* kFrameName = R"(^frame-\d+\.png$)";

/// Pictures of one size, made as they are asked for.
struct Animation {
  int frames;
  double framesPerSecond;
  std::function<Picture(int frame)> frame;
};

/// The steps of the request's scene from the first to the last, or else its transition. A scene
/// that hides its answer is refused unless answers are shown. The request must outlive the result.
Animation animationOf(const ExportRequest& request, bool isFilm);

/// A vector page for each frame.
QByteArray makeAnimationPdf(const ExportRequest& request);
/// Numbered PNG files. Returns their paths.
QStringList writeFrames(const ExportRequest& request, const QString& folder);

}  // namespace triptych::ui
