format: 1
title: Chronica Insidea
tagline: Two fistfuls of d20s, and every victory has its price.
credit: Chronica Insidea is by Mike Holmes. Unofficial play aid.
mechanics: chronica
style: casefile
accent: "#8a1c24"
