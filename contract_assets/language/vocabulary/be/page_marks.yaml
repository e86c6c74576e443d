# How the lines open that are printed on a PDF's page and are no part of its text. All in small letters.

# The title of an electronic signature's stamp.
stamp_titles: [дакумент падпісаны, падпісана электронным, падпісана элп]
# The other lines of such a stamp.
stamp_details: [сертыфікат, уладальнік, сапраўдны]
watermarks: [копія, чарнавік, узор]
