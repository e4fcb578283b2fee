import io
from datetime import UTC, datetime, timedelta

import pytest
from asn1crypto import keys
from asn1crypto import x509 as asn1
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from pyhanko import stamp
from pyhanko.pdf_utils import generic
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.sign import PdfSignatureMetadata, PdfSigner, SimpleSigner
from pyhanko.sign.fields import SigFieldSpec
from pyhanko_certvalidator.registry import SimpleCertificateStore

from nlp.reading.pdf.signatures import read_signatures
from tests.nlp.reading.pdf_files import headed, pdf


def sign(data, signer="Nguyễn Văn A", field="first"):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={signer},O=Cơ quan mẫu")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(9), now - timedelta(1))
    certificate = asn1.Certificate.load(builder.sign(key, hashes.SHA256()).public_bytes(Encoding.DER))
    secret = keys.PrivateKeyInfo.load(key.private_bytes(Encoding.DER, PrivateFormat.PKCS8, NoEncryption()))
    signing = PdfSigner(
        PdfSignatureMetadata(field_name=field),
        SimpleSigner(certificate, secret, SimpleCertificateStore()),
        new_field_spec=SigFieldSpec(field, box=(300, 100, 500, 160)),
    )
    return signing.sign_pdf(IncrementalPdfFileWriter(io.BytesIO(data))).getvalue()


def updated(data, change):
    writer, file = IncrementalPdfFileWriter(io.BytesIO(data)), io.BytesIO()
    change(writer)
    writer.write(file)
    return file.getvalue()


def write_on_page(writer):
    stamp.TextStamp(writer, stamp.TextStampStyle(stamp_text="99")).apply(0, 100, 400)


def add_note(writer):
    note = generic.read_object(
        io.BytesIO(b"<</Subtype/Square/Rect[50 50 200 200]/IC[1 0 0]>> "), generic.TrailerReference(writer)
    )
    writer.register_annotation(writer.find_page_for_modification(0)[0], writer.add_object(note))


def set_title(writer):
    writer.set_info(generic.DictionaryObject({generic.NameObject("/Title"): generic.TextStringObject("Thư")}))


def states(data):
    return [signature.state for signature in read_signatures(data)]


@pytest.fixture(scope="module")
def signed():
    return sign(pdf(headed()))


def test_unsigned_file_has_no_signatures():
    assert read_signatures(pdf(headed())) == ()


def test_signer_is_named_whatever_the_certificate_is_worth(signed):
    (signature,) = read_signatures(signed)
    assert (signature.signer, signature.organisation, signature.state) == ("Nguyễn Văn A", "Cơ quan mẫu", "unchanged")
    assert abs(signature.signed_at - datetime.now(UTC)) < timedelta(hours=1)


def test_further_signature_is_no_change_to_the_pages(signed):
    assert states(sign(signed, "Văn phòng", "second")) == ["signed_again", "unchanged"]


@pytest.mark.parametrize(
    ("change", "state"), [(write_on_page, "changed"), (add_note, "annotated"), (set_title, "extended")]
)
def test_later_update_is_told_by_what_it_does(signed, change, state):
    assert states(updated(signed, change)) == [state]


def test_further_signature_does_not_hide_a_change_before_it(signed):
    assert states(sign(updated(signed, write_on_page), "Văn phòng", "second")) == ["changed", "unchanged"]


def test_altered_byte_breaks_the_signature(signed):
    assert states(signed.replace(b"/Rotate 0", b"/Rotate 9", 1)) == ["broken"]


def test_signature_that_cannot_be_parsed_is_unchecked(signed):
    assert states(signed.replace(b"/Contents <30", b"/Contents <00")) == ["unchecked"]
