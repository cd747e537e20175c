// Films are encoded by ffmpeg, which is a separate program.
#pragma once

#include "ui/shell/export/export_request.h"

namespace triptych::ui {

/// Throws an InputError that says how to get ffmpeg, if it is not there.
QString findFfmpeg();

/// It starts again when it ends.
QByteArray makeGif(const ExportRequest& request);
QByteArray makeMp4(const ExportRequest& request);

}  // namespace triptych::ui
