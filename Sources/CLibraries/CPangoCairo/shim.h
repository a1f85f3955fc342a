// pango_find_base_dir is deprecated in favour of FriBidi, which it calls; it is in every Pango 1.x.
#define PANGO_DISABLE_DEPRECATION_WARNINGS
#include <cairo-ft.h>
#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fontconfig/fcfreetype.h>
#include <pango/pangocairo.h>
#include <pango/pangofc-fontmap.h>
