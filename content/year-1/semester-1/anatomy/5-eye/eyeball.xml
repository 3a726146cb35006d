<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="ddimageortext">
    <name><text>Parts of the eyeball</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Label this horizontal section of the right eye. Two labels are not needed.</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text><![CDATA[<p>The wall has three coats: fibrous (cornea and sclera), vascular (iris, ciliary body and choroid) and neural (retina).</p>]]></text>
    </generalfeedback>
    <defaultgrade>3</defaultgrade>
    <file name="eye-to-label.svg" alt="A horizontal section of the right eyeball, seen from above, with its front to the left"/>
    <drag><no>1</no><text>Cornea</text><draggroup>1</draggroup></drag>
    <drag><no>2</no><text>Ciliary body</text><draggroup>1</draggroup></drag>
    <drag><no>3</no><text>Retina</text><draggroup>1</draggroup></drag>
    <drag><no>4</no><text>Iris</text><draggroup>1</draggroup></drag>
    <drag><no>5</no><text>Lens</text><draggroup>1</draggroup></drag>
    <drag><no>6</no><text>Optic nerve</text><draggroup>1</draggroup></drag>
    <drag><no>7</no><text>Sclera</text><draggroup>1</draggroup></drag>
    <drag><no>8</no><text>Choroid</text><draggroup>1</draggroup></drag>
    <drop><text>The clear dome at the front</text><no>1</no><choice>1</choice><xleft>40</xleft><ytop>26</ytop></drop>
    <drop><text>The thickened ring behind the edge of the dome</text><no>2</no><choice>2</choice><xleft>206</xleft><ytop>26</ytop></drop>
    <drop><text>The innermost coat</text><no>3</no><choice>3</choice><xleft>410</xleft><ytop>26</ytop></drop>
    <drop><text>The diaphragm with a central opening</text><no>4</no><choice>4</choice><xleft>40</xleft><ytop>460</ytop></drop>
    <drop><text>The biconvex body behind that opening</text><no>5</no><choice>5</choice><xleft>220</xleft><ytop>460</ytop></drop>
    <drop><text>The stalk that leaves the back</text><no>6</no><choice>6</choice><xleft>410</xleft><ytop>460</ytop></drop>
  </question>
  <question type="ddmarker">
    <name><text>Landmarks in the eyeball</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Mark the fovea, the optic disc and the anterior chamber on this section of the right eye.</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text><![CDATA[<p>The fovea is the pit at the posterior pole. The optic disc lies on its nasal side and has no photoreceptors. The anterior chamber is between the cornea and the iris.</p>]]></text>
    </generalfeedback>
    <defaultgrade>3</defaultgrade>
    <file name="eye.svg" alt="A horizontal section of the right eyeball, seen from above, with its front to the left"/>
    <drag><no>1</no><text>Fovea</text><noofdrags>1</noofdrags></drag>
    <drag><no>2</no><text>Optic disc</text><noofdrags>1</noofdrags></drag>
    <drag><no>3</no><text>Anterior chamber</text><noofdrags>1</noofdrags></drag>
    <drop><no>1</no><shape>circle</shape><coords>364,190;22</coords><choice>1</choice></drop>
    <drop><no>2</no><shape>circle</shape><coords>358,240;24</coords><choice>2</choice></drop>
    <drop><no>3</no><shape>polygon</shape><coords>86,110;80,160;84,190;80,220;86,270;55,242;42,190;55,138</coords><choice>3</choice></drop>
  </question>
  <question type="ddwtos">
    <name><text>Aqueous humour</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Aqueous humour is secreted by the [[1]] into the [[4]] chamber. It passes through the pupil to the [[5]] chamber, and drains through the [[2]] into the scleral venous sinus.</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text><![CDATA[<p>When drainage fails, the pressure in the eye rises and can damage the optic nerve.</p>]]></text>
    </generalfeedback>
    <defaultgrade>2</defaultgrade>
    <dragbox><text>ciliary processes</text><group>1</group></dragbox>
    <dragbox><text>trabecular meshwork</text><group>1</group></dragbox>
    <dragbox><text>lacrimal gland</text><group>1</group></dragbox>
    <dragbox><text>posterior</text><group>2</group></dragbox>
    <dragbox><text>anterior</text><group>2</group></dragbox>
    <dragbox><text>vitreous</text><group>2</group></dragbox>
  </question>
  <question type="cloze">
    <name><text>Looking at something near</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>To focus on a near object, the ciliary muscle {1:MC:=contracts~relaxes#It relaxes for distant vision.} and the lens becomes rounder. The fibres for this run in the {1:SA:=oculomotor~=oculomotor nerve~%50%third#Right, but give its name.} nerve, which is cranial nerve number {1:NM:=3}.</p>
<p>These fibres are:</p>
<p>{1:MCV:=Parasympathetic~Sympathetic#Those dilate the pupil.~Somatic motor#Those move the eyeball and raise the lid.}</p>
<p>What else happens in the near response?</p>
<p>{2:MR:=The pupils constrict~=The eyes converge~The zonular fibres tighten#They slacken.~The cornea flattens}</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text><![CDATA[<p>The near response is accommodation, convergence and constriction of the pupils.</p>]]></text>
    </generalfeedback>
  </question>
  <question type="ordering">
    <name><text>The path of light</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Put these in the order in which light reaches them, from first to last.</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text><![CDATA[<p>Most of the refraction happens at the front of the cornea.</p>]]></text>
    </generalfeedback>
    <defaultgrade>2</defaultgrade>
    <selecttype>ALL</selecttype>
    <gradingtype>ABSOLUTE_POSITION</gradingtype>
    <answer><text>Cornea</text></answer>
    <answer><text>Aqueous humour</text></answer>
    <answer><text>Lens</text></answer>
    <answer><text>Vitreous body</text></answer>
    <answer><text>Retina</text></answer>
  </question>
</quiz>
