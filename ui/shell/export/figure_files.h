#pragma once

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

/// The request's one scene: its figure if it is no more than that, and otherwise its slide.
QByteArray makeFigure(const ExportRequest& request, Picture::Format format);

/// A file for each scene, named by its number and title. Returns their paths.
QStringList writeFigures(const ExportRequest& request, const QString& folder);

}  // namespace triptych::ui
