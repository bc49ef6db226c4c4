#include "app/cli/console.h"
#include "app/cli/tactics_options.h"
#include "app/render/picture.h"

namespace hedgerow {

namespace {

ExitStatus runRender(const Arguments& arguments) {
    const QString path = arguments.getString("--output");
    const ExportFormat& format = getPictureFormat(path);
    PictureOptions picture;
    picture.size = arguments.getInteger("--size", 1, maxPictureSize).value_or(picture.size);
    picture.overlays = arguments.getStrings("--overlay");
    picture.isometric = arguments.has("--isometric");
    const ImportedMap map = openAndReport(arguments, arguments.getString("MAP"));
    const CompiledLevel compiled =
        applyStateArguments(arguments, compileAndWarn(arguments.getString("MAP"), map.level));
    picture.unit = getUnitArgument(arguments, compiled);
    if (arguments.has("--to")) {
        picture.goal = getCellArgument(arguments, "--to", compiled);
    }
    writeAndWarn(prepareExport(compiled, {path, &format, {.picture = picture}}, map.files));
    return ExitStatus::Success;
}

} // namespace

Command makeRenderCommand() {
    return {
        "render",
        CommandLineTr::tr("Draw a map as a picture"),
        {makeMapParameter(),
         makeOutputParameter(CommandLineTr::tr("The PNG or SVG file to write")),
         {"--size", "PIXELS",
          CommandLineTr::tr("The longer side; %1 by default").arg(PictureOptions().size)},
         {.name = "--overlay",
          .value = "NAME",
          .help = CommandLineTr::tr("Show an overlay; give it once for each"),
          .choices = getOverlayNames(),
          .repeats = true},
         {"--isometric",
          {},
          CommandLineTr::tr("Draw a square board from the side, with heights as steps")},
         makeUnitParameter(CommandLineTr::tr("Draw the overlays as if this unit were selected")),
         makeCellParameter("--to",
                           CommandLineTr::tr("The goal for dead-ends; the first point by default"),
                           false)},
        runRender};
}

} // namespace hedgerow
